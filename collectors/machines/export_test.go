package machines

// FieldsByProvider lets the tests prove that they cover every mapped field.
func FieldsByProvider() map[string][]string {
	fields := map[string][]string{}
	for _, p := range providers {
		fields[p.machines.Kind.Name] = p.fieldNames
	}
	return fields
}
