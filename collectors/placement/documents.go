package placement

import (
	"bytes"
	"hash/maphash"
	"maps"
	"slices"
	"strings"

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

// usualPaths are what placements nearly always select by. They are a small part of a cluster: most is managedFields and a CA bundle.
var usualPaths = []string{"metadata.name", "metadata.uid", "metadata.creationTimestamp", "metadata.labels", "status.clusterClaims", "status.version"}

var usualFields, usualFieldsAndVersion = fieldsAt(usualPaths...), fieldsAt(append(usualPaths, "metadata.resourceVersion")...)

func fieldsAt(paths ...string) *expression.Fields {
	fields := new(expression.Fields)
	for _, path := range paths {
		fields.Add(strings.Split(path, ".")...)
	}
	return fields
}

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
		versioned, err := expression.Trim(data, usualFieldsAndVersion)
		// Without its resourceVersion, a document stays the same through updates that no expression can see.
		trimmed, _ := expression.Trim(versioned, usualFields)
		return newDocument(identityIn(versioned), trimmed), err
	})
	wholeClusters = declareDocuments(reachesAnything, func(data []byte) (*document, error) {
		return newDocument(identityIn(data), data), nil
	})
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
	// fingerprint tells contents apart without keeping them alive.
	fingerprint uint64
}

var fingerprintSeed = maphash.MakeSeed()

func newDocument(identity object.Object, data []byte) *document {
	compressed, _ := minlz.Encode(nil, data, minlz.LevelFastest) // It fails only past 8 MiB, which no object may have.
	return &document{Object: identity, compressed: bytes.Clone(compressed), fingerprint: maphash.Bytes(fingerprintSeed, data)}
}

// identityIn decodes only what tells the copies of a cluster apart.
func identityIn(data []byte) object.Object {
	var cluster struct {
		Metadata struct {
			Name    string      `json:"name"`
			UID     object.UID  `json:"uid"`
			Version string      `json:"resourceVersion"`
			Created object.Time `json:"creationTimestamp"`
		} `json:"metadata"`
	}
	if object.Unmarshal(data, &cluster) != nil {
		return object.Salvage(data)
	}
	meta := cluster.Metadata
	return object.Object{Name: meta.Name, UID: meta.UID, ResourceVersion: meta.Version, Created: meta.Created}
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
