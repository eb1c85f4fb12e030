package expression

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

// work is what an evaluation is charged. Reading or writing one byte is one
// work, and one step of the interpreter is ten. A step is the unit of cost that
// users see, and is about the same as a unit of cost in Kubernetes.
type work = int

const (
	step    work = 10
	maxWork work = CostLimit * step
)

// price is the work of one call, which is worked out from its arguments before the call is made.
type price func(args []ref.Val) work

// priceOf returns nil for a function whose work does not depend on its arguments.
func priceOf(function string) price {
	switch function {
	case operators.LogicalAnd, operators.LogicalOr, operators.LogicalNot, operators.Conditional, operators.NotStrictlyFalse,
		operators.Subtract, operators.Multiply, operators.Divide, operators.Modulo, operators.Negate,
		operators.OptSelect, "or", "orValue", "hasValue", "value", "optional.of", "dyn", "type":
		return nil
	case operators.Index, operators.OptIndex, operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals,
		"size", "startsWith", "endsWith", "condition":
		return textPrice
	case operators.Add: // A list is not copied, but later steps must not get a longer one for free.
		return func(args []ref.Val) work { return textPrice(args) + step*length(args[1]) }
	case operators.Equals, operators.NotEquals:
		return equalityPrice
	case operators.In:
		return func(args []ref.Val) work { return searchPrice(args[1], args[0]) }
	case "contains", "indexOf", "lastIndexOf":
		return func(args []ref.Val) work { return searchPrice(args[0], args[1]) }
	case "matches", "find":
		return regexPrice
	case "findAll": // Each match can scan the rest of the text again.
		return func(args []ref.Val) work { return times(regexPrice(args), 1+len(text(args[0]))/step) }
	case "replace":
		return func(args []ref.Val) work { return textPrice(args) + times(occurrences(args), len(text(args[2]))) }
	case "split":
		return func(args []ref.Val) work { return textPrice(args) + step*occurrences(args) }
	case "join":
		return func(args []ref.Val) work { return readingPrice(args) + times(length(args[0]), textPrice(args)) }
	case "format": // One number can be printed with four hundred digits.
		return func(args []ref.Val) work { return readingPrice(args) + times(40, weight(args[1])) }
	case parseJSONFunction:
		return func(args []ref.Val) work { return 2*textPrice(args) + 4*step*punctuation(text(args[0])) }
	case "quantity", "isQuantity":
		return quantityPrice
	default:
		if strings.HasPrefix(function, "get") { // With a second argument, these load a time zone from disk.
			return func(args []ref.Val) work { return readingPrice(args) + 500*step*(len(args)-1) }
		}
		return readingPrice
	}
}

func textPrice(args []ref.Val) (total work) {
	for _, arg := range args {
		total += len(text(arg))
	}
	return total
}

// readingPrice is for a function that may look at all of its arguments, and allocate as much again.
func readingPrice(args []ref.Val) work {
	total := 5 * step
	for _, arg := range args {
		total += 2 * weight(arg)
	}
	return total
}

// equalityPrice keeps a comparison of a whole object with null cheap.
func equalityPrice(args []ref.Val) work {
	if args[0].Type() != args[1].Type() {
		return 0
	}
	return weight(args[0])
}

func searchPrice(within, wanted ref.Val) work {
	switch within.(type) {
	case traits.Mapper:
		return weight(wanted)
	case traits.Lister:
		return times(length(within), 1+weight(wanted)/step)
	default:
		return times(len(text(within)), 1+len(text(wanted))/step)
	}
}

var (
	repetition = regexp.MustCompile(`(\d+),?\}`)
	// foldsWideRange finds patterns whose compiler may fold the case of a hundred thousand characters.
	foldsWideRange = regexp.MustCompile(`(?s)\(\?[a-zA-Z-]*i.*(\\x\{|[^\x00-\x7f])`)
	hugeExponent   = regexp.MustCompile(`[eE][-+]?\d{3}`)
)

func regexPrice(args []ref.Val) work { return compilingPrice(text(args[1])) + matchingPrice(args) }

func compilingPrice(pattern string) work {
	total := 3*step*len(pattern) + 1000*step*(strings.Count(pattern, `\p`)+strings.Count(pattern, `\P`))
	if total >= maxWork {
		return maxWork
	}
	if foldsWideRange.MatchString(pattern) {
		total += 50_000 * step * strings.Count(pattern, "-")
	}
	return total + times(instructions(pattern), 2*step)
}

// matchingPrice allows for many of the instructions to run on every character.
func matchingPrice(args []ref.Val) work {
	return times(instructions(text(args[1])), 1+len(text(args[0]))/4)
}

// instructions estimates the size of a compiled pattern.
func instructions(pattern string) int {
	const mostRepetitions = 1000 // Go refuses more.
	if !strings.Contains(pattern, "}") {
		return len(pattern)
	}
	repetitions := 1
	for _, match := range repetition.FindAllStringSubmatch(pattern, -1) {
		count, _ := strconv.Atoi(match[1])
		repetitions = min(times(repetitions, max(count, 1)), mostRepetitions)
	}
	return times(len(pattern), repetitions)
}

// quantityPrice refuses numbers such as 1e-999999999, which take minutes to parse or compare.
func quantityPrice(args []ref.Val) work {
	const longest = 100
	if number := text(args[0]); len(number) > longest || hugeExponent.MatchString(number) {
		return maxWork
	}
	return 10 * step
}

// weight is the work of reading a whole value. It stops counting at the limit,
// because a value that holds one list many times can be far larger than its memory.
func weight(value ref.Val) work {
	switch value := value.(type) {
	case *types.Optional:
		if value.HasValue() {
			return step + weight(value.GetValue())
		}
	case traits.Iterable:
		total := step
		entries, isMap := value.(traits.Mapper)
		for each := value.Iterator(); total < maxWork && each.HasNext() == types.True; {
			member := each.Next()
			if total += weight(member); isMap {
				total += weight(entries.Get(member))
			}
		}
		return total
	case fmt.Stringer: // A URL or a version is as large as the text that it came from.
		return step + len(value.String())
	}
	return step + len(text(value))
}

func text(value ref.Val) string {
	switch value := value.(type) {
	case types.String:
		return string(value)
	case types.Bytes:
		return string(value)
	default:
		return ""
	}
}

// length is 0 for anything but a list.
func length(value ref.Val) int {
	list, isList := value.(traits.Lister)
	if !isList {
		return 0
	}
	size, _ := list.Size().(types.Int)
	return int(size)
}

func occurrences(args []ref.Val) int { return strings.Count(text(args[0]), text(args[1])) }

func punctuation(json string) int {
	return strings.Count(json, ",") + strings.Count(json, "[") + 5*strings.Count(json, "{")
}

// times saturates at the limit.
func times(a, b int) work { return work(min(float64(a)*float64(b), float64(maxWork))) }
