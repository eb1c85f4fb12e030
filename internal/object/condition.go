package object

// The values of a condition's status.
const (
	True    = "True"
	False   = "False"
	Unknown = "Unknown"
)

// Condition is an entry of status.conditions. The zero Condition stands for
// one that is absent.
type Condition struct {
	Type    string `json:"type"`
	Status  string `json:"status"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Changed Time   `json:"lastTransitionTime"`
}

// Present reports whether the object has the condition at all.
func (c Condition) Present() bool { return c.Type != "" }

// String returns the condition as messages quote it: "Ready=False (Failed)".
func (c Condition) String() string {
	switch {
	case !c.Present():
		return "absent"
	case c.Reason == "":
		return c.Type + "=" + c.Status
	default:
		return c.Type + "=" + c.Status + " (" + c.Reason + ")"
	}
}

// Quoted is String with the message, if there is one.
func (c Condition) Quoted() string {
	if c.Message == "" {
		return c.String()
	}
	return c.String() + ": " + c.Message
}

// Conditions is a status.conditions list.
type Conditions []Condition

// Get returns the condition of that type, or the zero Condition.
func (cs Conditions) Get(conditionType string) Condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{}
}
