package progress

import (
	"cmp"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows come from users' check files.

var reasonOfClass = map[check.StageClass]*check.Reason{check.Failed: failed, check.Transitional: inProgress, check.Blank: noStatus}

func (c *collector) withRows(own []*check.Row) *check.Collector {
	rows := slices.Clone(c.rows)
	for _, each := range own {
		rows = append(rows, ownRow(each))
	}
	return (&collector{limits: c.limits, own: own}).declare(rows)
}

func ownRow(own *check.Row) *row[check.Staged] {
	r := &row[check.Staged]{
		input: own.Objects, label: own.Label(),
		cluster: func(o *check.Staged, _ *hub) object.Key { return object.Key{Name: o.Cluster} },
		rules:   []rule[check.Staged]{{reason: inProgress, when: unlisted}},
		deleted: []rule[check.Staged]{{reason: finalizer, limit: cmp.Or(own.DeletionLimit, usualDeletionLimit)}},
		remedy:  Remedy{Then: cmp.Or(own.Next, "Read its events, and the log of its controller.")},
	}
	for _, stage := range own.Stages {
		r.rules = append(r.rules, rule[check.Staged]{
			reason: reasonOfClass[stage.Class], limit: cmp.Or(stage.Limit, usualBlankLimit), when: inStage(stage),
			since: stageEntered, says: func(o *check.Staged) string { return o.Evidence },
		})
	}
	return r
}

var stageEntered = own("when it entered the state", func(o *check.Staged) object.Time { return o.Since })

// unlisted never holds. A state that the row does not know could be good or bad, so it leaves the object unjudged.
var unlisted = nearby("its state is not listed", func(o *check.Staged, n *near) bool {
	if o.Stage == nil {
		n.doubt = o.Title() + " is in a state that its row does not list: " + o.Evidence
	}
	return false
})

func inStage(stage *check.Stage) test[check.Staged] {
	return nearby("it is in the state", func(o *check.Staged, n *near) bool {
		mayBeOverdue := o.Created.IsZero() || n.now.After(o.Created.Add(stage.Limit))
		if o.Stage == stage && stage.Class == check.Transitional && o.Since.IsZero() && mayBeOverdue {
			n.doubt = o.Title() + " does not say since when " + o.Evidence + ", because " + o.WhyUndated
		}
		return o.Stage == stage && n.doubt == ""
	})
}

// noteAbsent is the only sign of a row whose kind is misspelt.
func (c *collector) noteAbsent(s *snapshot.Snapshot) (notes []string) {
	for _, own := range c.own {
		if table := s.Table(own.Objects.Input); table.Status == snapshot.NotServed || table.Status == snapshot.NotCollected {
			notes = append(notes, "the row for "+own.Label()+" judged nothing: "+table.Detail)
		}
	}
	return notes
}
