package auth

import (
	"context"
	"crypto/tls"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"time"

	"github.com/go-kit/log"
	"github.com/stretchr/testify/assert"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// rig is a guard whose clock and API server the test controls. test/deploy has a real server.
type rig struct {
	handler http.Handler
	now     time.Time
	verdict verdict
	err     error
	reviews int
}

const grace = 10 * time.Minute

func newRig() *rig {
	r := &rig{verdict: allowed}
	guard := NewGuard(nil, grace, log.NewNopLogger())
	guard.now = func() time.Time { return r.now }
	guard.review = func(_ context.Context, caller credential, _ string) (verdict, error) {
		if r.reviews++; caller.token != "scraper" {
			return unauthenticated, r.err
		}
		return r.verdict, r.err
	}
	r.handler = guard.Require("/metrics", http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	return r
}

func (r *rig) statusAfter(wait time.Duration, token string) int {
	r.now = r.now.Add(wait)
	request, response := httptest.NewRequestWithContext(context.Background(), http.MethodGet, "/", nil), httptest.NewRecorder()
	request.TLS = new(tls.ConnectionState)
	request.SetBasicAuth("anyone", token)
	r.handler.ServeHTTP(response, request)
	return response.Code
}

func TestLosingTheRightToReviewIsNoOutage(t *testing.T) {
	r := newRig()
	assert.Equal(t, http.StatusOK, r.statusAfter(0, "scraper"))
	r.err = apierrors.NewForbidden(schema.GroupResource{Resource: "tokenreviews"}, "", assert.AnError)
	assert.Equal(t, http.StatusServiceUnavailable, r.statusAfter(Recheck, "scraper"))
}

func TestARevokedRightLastsUntilTheNextReview(t *testing.T) {
	r := newRig()
	assert.Equal(t, http.StatusOK, r.statusAfter(0, "scraper"))
	r.verdict = forbidden
	assert.Equal(t, http.StatusOK, r.statusAfter(Recheck-time.Second, "scraper"))
	assert.Equal(t, 1, r.reviews)
	assert.Equal(t, http.StatusForbidden, r.statusAfter(time.Second, "scraper"))

	r.err = assert.AnError
	assert.Equal(t, http.StatusServiceUnavailable, r.statusAfter(time.Minute, "scraper"), "an outage does not bring it back")
}

func TestAnOutageAdmitsKnownCallersOnlyAndOnlyForAWhile(t *testing.T) {
	r := newRig()
	assert.Equal(t, http.StatusOK, r.statusAfter(0, "scraper"))
	for stranger := range 2 * remembered {
		assert.Equal(t, http.StatusUnauthorized, r.statusAfter(0, strconv.Itoa(stranger)))
	}
	r.err = assert.AnError
	assert.Equal(t, http.StatusServiceUnavailable, r.statusAfter(0, "newcomer"))
	assert.Equal(t, http.StatusOK, r.statusAfter(grace-time.Second, "scraper"))
	assert.Equal(t, http.StatusServiceUnavailable, r.statusAfter(Recheck, "scraper"))
}

func TestPlainHTTPIsRefused(t *testing.T) {
	assert.HTTPStatusCode(t, newRig().handler.ServeHTTP, http.MethodGet, "/", nil, http.StatusForbidden)
}
