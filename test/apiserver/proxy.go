package apiserver

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd/api"
)

// Fault may answer a request in the server's place, and says whether it did.
type Fault func(http.ResponseWriter, *http.Request) bool

// Proxy stands between a client and the server, to make the network misbehave.
type Proxy struct {
	// Kubeconfig leads through the proxy, with an administrator's rights.
	Kubeconfig string
	// Writes counts the requests that are not a GET.
	Writes atomic.Int64

	server  *httptest.Server
	forward atomic.Pointer[httputil.ReverseProxy]
	fault   atomic.Pointer[Fault]
	silent  atomic.Bool
}

// NewProxy starts a proxy on loopback.
func (s *Server) NewProxy() (p *Proxy, err error) {
	p = new(Proxy)
	if err := p.LeadTo(s); err != nil {
		return nil, err
	}
	p.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			p.Writes.Add(1)
		}
		p.holdWhileSilent(r.Context())
		if fault := p.fault.Load(); fault == nil || *fault == nil || !(*fault)(w, r) {
			p.forward.Load().ServeHTTP(&heldWriter{w, func() { p.holdWhileSilent(r.Context()) }}, r)
		}
		p.holdWhileSilent(r.Context())
	}))
	p.Kubeconfig, err = s.WriteKubeconfig(p.server.URL, new(api.AuthInfo))
	return p, err
}

// LeadTo sends new requests to a server. Switching to one with a shorter
// history looks to a client like an etcd restore without any downtime.
func (p *Proxy) LeadTo(s *Server) error {
	target, err := url.Parse(s.Env.Config.Host)
	if err != nil {
		return err
	}
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.FlushInterval, forward.ErrorLog = -1, log.New(io.Discard, "", 0)
	forward.Transport, err = rest.TransportFor(s.Env.Config)
	p.forward.Store(forward)
	return err
}

// Close stops the proxy.
func (p *Proxy) Close() {
	p.Disconnect()
	p.server.Close()
}

// SetFault applies to requests from now on. Nil ends the fault.
func (p *Proxy) SetFault(fault Fault) { p.fault.Store(&fault) }

// SetSilent holds back every byte, while all connections stay open.
func (p *Proxy) SetSilent(silent bool) { p.silent.Store(silent) }

// Disconnect cuts all connections.
func (p *Proxy) Disconnect() { p.server.CloseClientConnections() }

func (p *Proxy) holdWhileSilent(ctx context.Context) {
	for p.silent.Load() && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
}

type heldWriter struct {
	http.ResponseWriter
	hold func()
}

func (w *heldWriter) Write(data []byte) (int, error) {
	w.hold()
	return w.ResponseWriter.Write(data)
}

func (w *heldWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
