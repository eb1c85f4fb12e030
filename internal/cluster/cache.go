package cluster

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// cache is what is known of one kind, and how far it can be trusted.
type cache struct {
	kind       object.Kind
	staleAfter time.Duration

	mu      sync.Mutex
	objects store
	absent  bool
	freshAt time.Time
	// failure is the latest error since freshAt.
	failure error
	errors  int
	// tables are handed out again until the objects or their status change.
	tables snapshot.Tables
	// refigured are those of them whose objects have new figures, and no other change.
	refigured []*snapshot.Table
}

// replace takes a complete list, so that no reader sees half of one.
func (c *cache) replace(objects store) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.objects, c.absent, c.tables = objects, false, nil
	c.freshAt, c.failure = time.Now(), nil
}

// put applies a new version of an object. Only a change that an input can see gives it a new table.
func (c *cache) put(in *snapshot.Input, entry snapshot.Entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch change := c.objects.put(in, entry); {
	case change == changesVerdicts:
		delete(c.tables, in)
	case change == changesFigures && !slices.Contains(c.refigured, c.tables[in]):
		c.refigured = append(c.refigured, c.tables[in])
	}
}

func (c *cache) remove(key object.Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.objects.remove(key)
	c.tables = nil
}

// confirm records proof that the objects are current.
func (c *cache) confirm() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.freshAt, c.failure = time.Now(), nil
}

// markAbsent records that the API is not installed.
func (c *cache) markAbsent(empty store) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.objects, c.absent = empty, true
	c.freshAt, c.failure = time.Now(), nil
}

func (c *cache) fail(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.failure = err
	c.errors++
}

// status rides out errors for as long as the objects are fresh: a restarting
// server even answers Forbidden for a moment.
func (c *cache) status(listed bool) (status snapshot.Status, detail string) {
	switch fresh := listed && time.Since(c.freshAt) <= c.staleAfter; {
	case fresh && c.absent:
		return describe(c.kind, errNotInstalled)
	case fresh:
		return describe(c.kind, nil)
	case c.failure != nil:
		return describe(c.kind, c.failure)
	case listed:
		return describe(c.kind, fmt.Errorf("%w for over %s", errSilent, c.staleAfter))
	default:
		return snapshot.Syncing, snapshot.Unsynced(c.kind).Detail
	}
}

func (c *cache) describe() (status snapshot.Status, detail string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status(c.objects != nil)
}

func (c *cache) addTables(inputs []*snapshot.Input, to snapshot.Tables) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tables == nil {
		c.tables = snapshot.Tables{}
	}
	for _, in := range inputs {
		_, listed := c.objects[in]
		status, detail := c.status(listed)
		switch earlier := c.tables[in]; {
		case earlier == nil || earlier.Status != status || earlier.Detail != detail:
			c.tables[in] = c.objects.table(in, status, detail)
		case slices.Contains(c.refigured, earlier):
			c.tables[in] = c.objects.table(in, status, detail)
			c.tables[in].Refigures(earlier)
		}
		to[in] = c.tables[in]
	}
	c.refigured = nil
}

func (c *cache) health() snapshot.Health {
	c.mu.Lock()
	defer c.mu.Unlock()
	status, _ := c.status(c.objects != nil)
	return snapshot.Health{Kind: c.kind, Status: status, Objects: c.objects.size(), FreshAt: c.freshAt, Errors: c.errors}
}
