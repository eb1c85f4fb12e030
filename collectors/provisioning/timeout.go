package provisioning

import (
	"cmp"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// ownTimeout is the timeout that a request or its template gives a stage.
type ownTimeout struct {
	// limit is 0 if they give none, or if it is unknown.
	limit time.Duration
	// doubt is why it is unknown.
	doubt string
	// awaited says that it will be known in a moment.
	awaited bool
}

func unread(table *snapshot.Table, key object.Key) ownTimeout {
	return ownTimeout{doubt: table.Obstacle(key), awaited: table.Awaited()}
}

// timeoutOf looks where the controller does, in its order.
func (r *request) timeoutOf(in stage, s *snapshot.Snapshot) ownTimeout {
	if in == stagePreparation || in == stageDeletion {
		return ownTimeout{}
	}
	if limit := r.Spec.TemplateParameters.Value.timeoutOf(in); limit > 0 {
		return ownTimeout{limit: limit}
	}
	if t := validTemplates(s)[r.templateID()]; t != nil {
		return t.timeoutOf(in, s)
	}
	table, key := templates[r.Kind.Group].In(s).Table, object.Key{Name: r.templateID().name}
	for _, entry := range table.Malformed() {
		if entry.Base().Name == key.Name {
			key = entry.Base().Key
		}
	}
	return unread(table, key)
}

func (p *parameters) timeoutOf(in stage) time.Duration {
	switch in {
	case stageHardware:
		return cmp.Or(p.Hardware.Value.of(in), p.FormerHardware.Value.of(in))
	case stageUpgrade:
		return p.Upgrade.Value.of(in)
	default:
		return 0
	}
}

func (t *template) timeoutOf(in stage, s *snapshot.Snapshot) ownTimeout {
	switch defaults := t.defaults(); {
	case in == stageUpgrade:
		return ownTimeout{limit: defaults.Upgrade.Value.of(in)}
	case in != stageHardware:
		return timeoutIn(templateConfigMaps.In(s), t.configMapOf(in), func(c *configMap) time.Duration { return c.Data.of(in) })
	case defaults.Hardware.Value.of(in) > 0:
		return ownTimeout{limit: defaults.Hardware.Value.of(in)}
	default:
		key := object.Key{Namespace: hardwareTemplates.Kind.Namespace, Name: defaults.HardwareTemplate.Value}
		return timeoutIn(hardwareTemplates.In(s), key, func(h *hardwareTemplate) time.Duration { return h.Spec.of(in) })
	}
}

func timeoutIn[T any](view snapshot.View[T], key object.Key, limitOf func(*T) time.Duration) ownTimeout {
	if key.Name == "" {
		return ownTimeout{}
	}
	if found := view.Get(key); found != nil {
		return ownTimeout{limit: limitOf(found)}
	}
	return unread(view.Table, key)
}
