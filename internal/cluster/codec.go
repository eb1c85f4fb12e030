package cluster

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// maxEventSize is the limit of client-go's own stream decoder.
const maxEventSize = 16 << 20

// passthrough is a serializer that hands the server's JSON over as it came.
// The stock one builds a map of every object, which costs four times the CPU
// of decoding the few fields that checks use.
type passthrough struct{}

var errReadOnly = errors.New("fleetdrift never writes to a cluster")

func (p passthrough) negotiator() runtime.NegotiatedSerializer {
	return runtime.NewSimpleNegotiatedSerializer(runtime.SerializerInfo{
		MediaType: runtime.ContentTypeJSON, MediaTypeType: "application", MediaTypeSubType: "json", Serializer: p,
		StreamSerializer: &runtime.StreamSerializerInfo{Serializer: p, Framer: p},
	})
}

func (passthrough) Identifier() runtime.Identifier         { return "passthrough" }
func (passthrough) Encode(runtime.Object, io.Writer) error { return errReadOnly }
func (passthrough) NewFrameWriter(w io.Writer) io.Writer   { return w }

func (passthrough) Decode(data []byte, _ *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	switch into := into.(type) {
	case *unstructured.UnstructuredList:
		return into, nil, nil // divertingTransport has taken the items
	case *metav1.WatchEvent:
		event := struct {
			Type   string         `json:"type"`
			Object jsontext.Value `json:"object"`
		}{Object: eventBuffers.take()}
		err := object.Unmarshal(data, &event)
		into.Type, into.Object.Raw = event.Type, event.Object
		return into, nil, err
	case nil:
		if !bytes.HasPrefix(data, []byte(`{"kind":"Status"`)) {
			return &runtime.Unknown{Raw: data}, nil, nil
		}
		status := new(metav1.Status)
		return status, nil, object.Unmarshal(data, status)
	default:
		return into, nil, object.Unmarshal(data, &into)
	}
}

// eventBuffers are reused, since they would be most of the garbage of a busy watch.
var eventBuffers = make(freeList, 8)

type freeList chan []byte

func (l freeList) take() []byte {
	select {
	case buffer := <-l:
		return buffer[:0]
	default:
		return nil
	}
}

func (l freeList) give(buffer []byte) {
	select {
	case l <- buffer:
	default:
	}
}

func (passthrough) NewFrameReader(body io.ReadCloser) io.ReadCloser {
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxEventSize)
	return &eventReader{Closer: body, lines: lines}
}

// endOfWatch stands for a stream that the server finished properly. That
// proves freshness, as a bookmark does, but client-go would show it just as it
// shows a dropped connection.
const endOfWatch = `{"type":"BOOKMARK","object":{}}`

// eventReader frames a watch, in which every event is one line.
type eventReader struct {
	io.Closer
	lines *bufio.Scanner
	rest  []byte
	ended bool
}

func (r *eventReader) Read(frame []byte) (int, error) {
	for len(r.rest) == 0 {
		switch {
		case r.lines.Scan():
			r.rest = r.lines.Bytes()
		case r.lines.Err() != nil:
			return 0, r.lines.Err()
		case r.ended:
			return 0, io.EOF
		default:
			r.rest, r.ended = []byte(endOfWatch), true
		}
	}
	n := copy(frame, r.rest)
	if r.rest = r.rest[n:]; len(r.rest) > 0 {
		return n, io.ErrShortBuffer
	}
	return n, nil
}
