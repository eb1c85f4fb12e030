package placement

import (
	"bytes"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/klauspost/compress/s2"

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
	return &document{Object: object.Salvage(data), compressed: bytes.Clone(s2.Encode(nil, data)), serial: lastSerial.Add(1)}
}

// variables decodes the fields that some expression reads.
func (d *document) variables(wanted *expression.Fields) expression.Variables {
	data, _ := s2.Decode(nil, d.compressed)
	value, _ := expression.Decode(data, wanted) // a number out of range leaves nil, which matches nothing
	return expression.Variables{celVariable: value}
}
