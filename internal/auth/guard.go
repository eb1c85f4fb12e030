// Package auth admits the callers whom the API server knows and allows.
package auth

import (
	"context"
	"crypto/sha256"
	"crypto/x509"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/go-kit/log"
	"github.com/go-kit/log/level"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/lru"
)

const (
	// Recheck is how long a decision stands while the API server answers, and
	// so how long a revoked right may last.
	Recheck = time.Minute
	// recheckRefusal is short, so that a right that was just granted works.
	recheckRefusal = 5 * time.Second
	// reviewTimeout is well within a scrape's, so that a silent server fails none.
	reviewTimeout = 3 * time.Second
	remembered    = 1024
)

type verdict int

const (
	unauthenticated verdict = iota
	forbidden
	allowed
)

// credential is what a caller presents.
type credential struct {
	token        string
	certificates []*x509.Certificate
}

type decision struct {
	verdict verdict
	// madeAt is when the API server gave it, and askedAt when it was last asked.
	madeAt, askedAt time.Time
}

// Guard wraps handlers.
type Guard struct {
	review func(ctx context.Context, caller credential, right string) (verdict, error)
	grace  time.Duration
	now    func() time.Time
	logger log.Logger
	// warning keeps callers from filling the log during an outage.
	warning rate.Sometimes

	// The two caches are apart, so that made-up tokens cannot evict the scraper's.
	admitted, refused *lru.Cache
	asking            singleflight.Group
}

// NewGuard returns a guard that, when the API server does not answer, goes on
// admitting for the length of grace those whom it last allowed. A cache that
// merely expired could do so a second into an outage, and hide the blind checks.
func NewGuard(reviewer *Reviewer, grace time.Duration, logger log.Logger) *Guard {
	return &Guard{
		review: reviewer.review, grace: grace, now: time.Now, logger: logger, warning: rate.Sometimes{Interval: 10 * time.Minute},
		admitted: lru.New(remembered), refused: lru.New(remembered),
	}
}

// These are read in a browser, by someone who may never have seen fleetdrift.
const (
	howToSignIn = `fleetdrift needs to know who you are, by a token of this cluster or a client certificate.

In a browser, reload this page, and give any user name and your token as the password. This prints your token:

    oc whoami --show-token

A program sends the token in the header "Authorization: Bearer TOKEN".`

	howToBeAllowed = `The cluster knows who you are, but does not allow you to get the non-resource URL %s, which this needs.

Ask an administrator for the ClusterRole fleetdrift-%[2]s-reader, or for any other with that right:

    oc adm policy add-cluster-role-to-user fleetdrift-%[2]s-reader USER

Or run "fleetdrift check" on your own machine, which needs only your own rights.`
)

// Require admits callers who may get the non-resource URL that right names.
func (g *Guard) Require(right string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.TLS == nil {
			http.Error(w, "credentials are accepted over TLS only", http.StatusForbidden)
			return
		}
		switch outcome, err := g.decide(r.Context(), credentialOf(r), right); {
		case err != nil:
			http.Error(w, "the API server cannot be asked about the caller", http.StatusServiceUnavailable)
		case outcome == allowed:
			next.ServeHTTP(w, r)
		case outcome == forbidden:
			http.Error(w, fmt.Sprintf(howToBeAllowed, right, path.Base(right)), http.StatusForbidden)
		default:
			w.Header().Set("WWW-Authenticate", `Basic realm="fleetdrift: any user name, and your token as the password"`)
			http.Error(w, howToSignIn, http.StatusUnauthorized)
		}
	})
}

// credentialOf takes a token as a password too, which is how a browser can send one.
func credentialOf(r *http.Request) credential {
	caller := credential{certificates: r.TLS.PeerCertificates}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		caller.token = strings.TrimSpace(token)
	} else {
		_, caller.token, _ = r.BasicAuth()
	}
	return caller
}

// key keeps no token in memory.
func (c credential) key(right string) string {
	token, leaf := sha256.Sum256([]byte(c.token)), [sha256.Size]byte{}
	if len(c.certificates) > 0 {
		leaf = sha256.Sum256(c.certificates[0].Raw)
	}
	return string(token[:]) + string(leaf[:]) + right
}

func (g *Guard) decide(ctx context.Context, caller credential, right string) (verdict, error) {
	if caller.token == "" && len(caller.certificates) == 0 {
		return unauthenticated, nil
	}
	key := caller.key(right)
	if last, known := recall(g.admitted, key); known && g.now().Sub(last.askedAt) < Recheck {
		return allowed, nil
	}
	if last, known := recall(g.refused, key); known && g.now().Sub(last.askedAt) < recheckRefusal {
		return last.verdict, nil
	}
	shared, err, _ := g.asking.Do(key, func() (any, error) { return g.ask(ctx, caller, right, key) })
	outcome, _ := shared.(verdict)
	return outcome, err
}

func (g *Guard) ask(ctx context.Context, caller credential, right, key string) (verdict, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), reviewTimeout)
	defer cancel()
	outcome, err := g.review(ctx, caller, right)
	now := g.now()
	last, wasAdmitted := recall(g.admitted, key)
	if err != nil {
		g.warning.Do(func() { _ = level.Warn(g.logger).Log("msg", "Cannot review a caller", "err", err) })
	}
	switch {
	case err == nil && outcome == allowed:
		g.admitted.Add(key, decision{allowed, now, now})
	case err == nil:
		g.admitted.Remove(key)
		g.refused.Add(key, decision{outcome, now, now})
	case apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err):
		// The exporter has lost its own right, which is no outage.
	case wasAdmitted && now.Sub(last.madeAt) < g.grace:
		g.admitted.Add(key, decision{allowed, last.madeAt, now})
		return allowed, nil
	}
	return outcome, err
}

func recall(cache *lru.Cache, key string) (decision, bool) {
	stored, _ := cache.Get(key)
	last, known := stored.(decision)
	return last, known
}
