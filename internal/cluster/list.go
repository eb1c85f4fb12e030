package cluster

import (
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"strconv"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Lists are paged, because every server supports that and not all support streaming lists.
// A server holds a whole page in memory, so the first is short, and the size of its objects sets the length of the next.
const (
	firstPageLength = 20
	maxPageLength   = 500
	pageBytes       = 2 << 20
	pageTimeout     = 40 * time.Second
)

const (
	// maxLists is how many kinds are listed at once, so that replicas that start together do not hurt the server.
	maxLists = 3
	// A list whose page takes longer than patience lets another begin. Otherwise a
	// few kinds that hang, as behind a dead conversion webhook, would blind every check.
	patience = 5 * time.Second
)

// list passes every object to use, which must not keep the bytes. It returns the version to watch from.
func (e *endpoint) list(ctx context.Context, use func(data []byte)) (resourceVersion string, err error) {
	select {
	case e.client.lists <- struct{}{}:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	makeWay := sync.OnceFunc(func() { <-e.client.lists })
	impatient := time.AfterFunc(patience, makeWay)
	defer impatient.Stop()
	defer makeWay()

	for next, length := "", firstPageLength; ; impatient.Reset(patience) {
		var objects, size int
		page, err := e.listPage(ctx, next, length, func(data []byte) {
			objects, size = objects+1, size+len(data)
			use(data)
		})
		if err != nil || page.Continue == "" {
			return page.ResourceVersion, err
		}
		if next = page.Continue; objects > 0 {
			length = min(max(pageBytes*objects/size, 1), maxPageLength)
		}
	}
}

func (e *endpoint) listPage(ctx context.Context, next string, length int, use func([]byte)) (metav1.ListMeta, error) {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	request := e.get(e.client.listing).Param("limit", strconv.Itoa(length))
	if next != "" {
		request.Param("continue", next)
	}
	body, err := request.Stream(ctx)
	if err != nil {
		return metav1.ListMeta{}, err
	}
	defer body.Close()

	type item struct{}
	var page struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    []item          `json:"items"`
	}
	useItem := json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, _ *item) error {
		data, err := decoder.ReadValue()
		if err == nil {
			use(data)
		}
		return err
	})
	err = json.UnmarshalRead(body, &page, object.JSONOptions, json.WithUnmarshalers(useItem))
	if err == nil && page.Metadata.ResourceVersion == "" {
		err = errNoAPIServer
	}
	return page.Metadata, err
}
