package cluster

import (
	"context"
	"io"
	"net/http"
	"strings"
)

type bodyReaderKey struct{}

// withBodyReader has a successful response to a request with this context read as
// it arrives. client-go would first copy it whole, and that garbage would be a
// third of the CPU that starting takes.
func withBodyReader(ctx context.Context, read func(io.Reader) error) context.Context {
	return context.WithValue(ctx, bodyReaderKey{}, read)
}

// divertingTransport honours withBodyReader, and leaves client-go an empty object.
type divertingTransport struct{ http.RoundTripper }

func (t divertingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(request)
	read, diverted := request.Context().Value(bodyReaderKey{}).(func(io.Reader) error)
	if err != nil || !diverted || response.StatusCode != http.StatusOK {
		return response, err
	}
	defer response.Body.Close()
	if err := read(response.Body); err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(strings.NewReader("{}"))
	return response, nil
}
