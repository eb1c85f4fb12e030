package dump

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/document"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Broken works out which kinds may have lost objects, so that their checks do not pass for whole.
func (s *sink) Broken(damage document.Damage) {
	var touched []object.Kind
	for kind := range s.store.inputs {
		held := slices.ContainsFunc(s.list.held, func(r record) bool { return r.input.Kind == kind })
		mentioned := slices.Contains(damage.Kinds, kind.Name) || slices.Contains(damage.Kinds, kind.Name+"List")
		if held || mentioned && s.at.group == "" || s.at.suggests(kind) && !s.at.mayBeNotes() {
			touched = append(touched, kind)
		}
	}
	// A file in a root's folder for one group holds nothing else. Any other may, whatever its name.
	unbounded := (damage.Unbounded || len(s.list.held) > 0) && s.at.group == ""
	s.list, s.yielded = openList{}, true

	at := s.at
	if len(touched) == 0 && at.mayBeNotes() && !s.failedToDump(damage.Cause) {
		return
	}
	if len(touched) == 0 && !at.askedFor && at.root == nil {
		at.doubtful = at.name // A must-gather has many files that are empty or are not objects.
	}
	s.apply(at, func() {
		for _, kind := range touched {
			s.store.markDamaged(kind, at.name+" is broken")
		}
		if unbounded {
			s.store.markLoss(at.name+" is broken", len(touched) > 0)
		}
		s.tell(at, damage.Cause)
	})
}

// failedToDump tells an attempt at a dump from notes.
func (s *sink) failedToDump(cause error) bool {
	return errors.Is(cause, document.ErrCommandFailed) || errors.Is(cause, document.ErrWebPage) || errors.Is(cause, errExpands) ||
		s.at.askedFor && errors.Is(cause, document.ErrForEyes)
}

func (s *sink) unreadable(err error) {
	s.Broken(document.Damage{Cause: withoutPath(err), Unbounded: true})
}

// loseArchive touches every kind, since the objects of one are spread over many entries.
func (r *reader) loseArchive(at location, cause error) {
	r.apply(at, func() {
		for kind := range r.store.inputs {
			r.store.markDamaged(kind, at.name+" is broken")
		}
		r.tell(at, cause)
	})
}

func (r *reader) tell(at location, cause error) {
	loss := quote.Redact(fmt.Sprintf("%s was not read in full: %v", at.name, cause))
	if len(r.dump.losses) < maxNotes && !slices.Contains(r.dump.losses, loss) {
		r.dump.losses = append(r.dump.losses, loss)
	}
	if at.askedFor {
		r.dump.fail(fmt.Errorf("%s: %w", at.name, cause))
	} else {
		r.dump.note("%s", loss)
	}
}
