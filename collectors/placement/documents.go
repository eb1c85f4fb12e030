package placement

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/minio/minlz"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// reach is how much of a cluster some CEL expressions can read.
type reach int

const (
	reachesNothing reach = iota
	reachesUsualFields
	reachesAnything
)

// usualFields identify a cluster, or are what placements nearly always select
// by. They are a small part of it: most is managedFields and a CA bundle.
var usualFields = func() *expression.Fields {
	fields := new(expression.Fields)
	for _, path := range []string{
		"metadata.name", "metadata.uid", "metadata.resourceVersion", "metadata.creationTimestamp",
		"metadata.labels", "status.clusterClaims", "status.version",
	} {
		fields.Add(strings.Split(path, ".")...)
	}
	return fields
}()

func reachOf(paths [][]string) reach {
	if slices.ContainsFunc(paths, func(path []string) bool { return !usualFields.Covers(path) }) {
		return reachesAnything
	}
	return reachesUsualFields
}

func widestReach(s *snapshot.Snapshot) (widest reach) {
	for p := range placements.In(s).All() {
		if p.unknowable == nil && !p.notScheduled {
			widest = max(widest, p.celReach)
		}
	}
	return widest
}

// At most one of these is read, so a hub pays only for what its CEL can see.
var (
	trimmedClusters = declareDocuments(reachesUsualFields, func(data []byte) (*document, error) {
		trimmed, err := expression.Trim(data, usualFields)
		return newDocument(trimmed), err
	})
	wholeClusters = declareDocuments(reachesAnything, func(data []byte) (*document, error) { return newDocument(data), nil })
)

func declareDocuments(at reach, decode func([]byte) (*document, error)) snapshot.Typed[document] {
	return snapshot.DeclareFunc(snapshot.Input{Kind: kinds.ManagedClusters.Kind, Demand: func(s *snapshot.Snapshot) bool { return widestReach(s) == at }}, decode)
}

func documentsIn(s *snapshot.Snapshot) snapshot.View[document] {
	if widestReach(s) == reachesAnything {
		return wholeClusters.In(s)
	}
	return trimmedClusters.In(s)
}

// document is one version of a ManagedCluster, as JSON for CEL.
type document struct {
	object.Object
	compressed []byte
	// serial tells versions apart without keeping them alive.
	serial uint32
}

var lastSerial atomic.Uint32

func newDocument(data []byte) *document {
	compressed, _ := minlz.Encode(nil, data, minlz.LevelFastest) // It fails only past 8 MiB, which no object may have.
	return &document{Object: object.Salvage(data), compressed: bytes.Clone(compressed), serial: lastSerial.Add(1)}
}

// typedDepth is how deep typed looks. A member at that depth has to be decoded whole, or it might only seem empty.
const typedDepth = 2

// typed decodes the wanted fields as the scheduler sees them. It evaluates the
// Go type and not the stored JSON, which leaves some fields out and adds others.
func (d *document) typed(wanted *expression.Fields) map[string]expression.Value {
	data, _ := minlz.Decode(nil, d.compressed)
	value, _ := expression.Decode(data, wanted) // A number out of range leaves nil, which matches nothing.
	stored, _ := value.(map[string]expression.Value)
	status := withoutEmpty(stored["status"])
	if status["version"] == nil {
		status["version"] = map[string]expression.Value{}
	}
	return map[string]expression.Value{"metadata": withoutEmpty(stored["metadata"]), "spec": withoutEmpty(stored["spec"]), "status": status}
}

func withoutEmpty(part expression.Value) map[string]expression.Value {
	members, isMap := part.(map[string]expression.Value)
	if !isMap {
		return map[string]expression.Value{}
	}
	maps.DeleteFunc(members, func(_ string, member expression.Value) bool {
		switch member := member.(type) {
		case []expression.Value:
			return len(member) == 0
		case map[string]expression.Value:
			return len(member) == 0
		default:
			return member == nil
		}
	})
	return members
}
