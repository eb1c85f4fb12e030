package document

// The queue's limits are the same on every machine. A parser takes some twenty
// times the size of its text, so maxQueuedBytes is what bounds the memory.
const (
	maxQueuedSteps = 256
	maxQueuedBytes = 2 << 20
)

// Queue lets slow work run on every core, while its results are still used one at a
// time, in order, and on the caller's own goroutine. It is not safe for concurrent use.
type Queue struct {
	steps []step
	bytes int
	// using is set while a step's result is being used.
	using bool
}

type step struct {
	// done is nil if the step has no work.
	done <-chan struct{}
	size int
	use  func()
}

// Go starts work on a text of some size, and calls use after it and after all earlier steps.
func (q *Queue) Go(size int, work, use func()) {
	q.makeRoom(size)
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	q.steps, q.bytes = append(q.steps, step{done, size, use}), q.bytes+size
}

// Then calls use after all earlier steps. From within a step, that is at once.
func (q *Queue) Then(use func()) {
	if q.using || len(q.steps) == 0 {
		use()
		return
	}
	q.makeRoom(0)
	q.steps = append(q.steps, step{use: use})
}

// Flush finishes every step.
func (q *Queue) Flush() {
	for len(q.steps) > 0 {
		q.finishFirst()
	}
}

func (q *Queue) makeRoom(size int) {
	for len(q.steps) >= maxQueuedSteps || len(q.steps) > 0 && q.bytes+size > maxQueuedBytes {
		q.finishFirst()
	}
}

func (q *Queue) finishFirst() {
	first := q.steps[0]
	q.steps[0] = step{} // The array would keep its text alive.
	q.steps, q.bytes = q.steps[1:], q.bytes-first.size
	if first.done != nil {
		<-first.done
	}
	q.using = true
	first.use()
	q.using = false
}
