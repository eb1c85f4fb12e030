package document

import (
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// The clock is simulated, so this measures no speed.
func TestWorkOverlapsWithinTheLimitAndIsUsedInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const steps, size = 1000, maxQueuedBytes / 10
		random, queue := rand.New(rand.NewPCG(1, 2)), new(Queue)
		var used []int
		mostAhead := 0
		for i := 0; i < steps; i += 2 {
			pause := time.Duration(random.IntN(100)) * time.Second
			queue.Go(size, func() { time.Sleep(pause) }, func() { queue.Then(func() { used = append(used, i) }) })
			queue.Then(func() { used = append(used, i+1) })
			mostAhead = max(mostAhead, (i+2-len(used))/2)
		}
		queue.Flush()
		assert.Len(t, used, steps)
		assert.True(t, slices.IsSorted(used))
		assert.Equal(t, 10, mostAhead)
	})
}
