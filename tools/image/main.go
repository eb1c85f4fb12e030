// Command image packs static binaries into a multi-platform OCI image layout,
// with no container engine and no base image.
//
//	image [-push REFERENCE] OUTPUT-DIRECTORY VERSION ARCH=BINARY...
package main

import (
	"archive/tar"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

func main() {
	reference := flag.String("push", "", "Also push the image here, with the login of docker or podman.")
	flag.Parse()
	if err := run(flag.Args(), *reference); err != nil {
		fmt.Fprintln(os.Stderr, "image:", err)
		os.Exit(1)
	}
}

func run(args []string, reference string) error {
	if len(args) < 3 {
		return errors.New("usage: image [-push REFERENCE] OUTPUT-DIRECTORY VERSION ARCH=BINARY [ARCH=BINARY]")
	}
	directory, version := args[0], args[1]
	var index v1.ImageIndex = empty.Index
	for _, arg := range args[2:] {
		arch, binary, _ := strings.Cut(arg, "=")
		platform := &v1.Platform{OS: "linux", Architecture: arch}
		image, err := imageOf(binary, version, platform)
		if err != nil {
			return err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Platform: platform})
	}
	out, err := layout.Write(directory, empty.Index)
	if err != nil {
		return err
	}
	err = out.AppendIndex(index, layout.WithAnnotations(map[string]string{"org.opencontainers.image.ref.name": version}))
	if err != nil || reference == "" {
		return err
	}
	target, err := name.ParseReference(reference, name.StrictValidation)
	if err != nil {
		return fmt.Errorf("%w; give the registry, the repository and a tag", err)
	}
	return remote.WriteIndex(target, index, remote.WithAuthFromKeychain(authn.DefaultKeychain))
}

func imageOf(binary, version string, platform *v1.Platform) (v1.Image, error) {
	layer, err := layerOf(binary)
	if err != nil {
		return nil, err
	}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	image, err := mutate.ConfigFile(base, &v1.ConfigFile{
		OS: platform.OS, Architecture: platform.Architecture, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			Entrypoint:   []string{"/fleetdrift"},
			User:         "65532:65532", // numeric, so that runAsNonRoot can be verified
			ExposedPorts: map[string]struct{}{"9874/tcp": {}},
			Labels: map[string]string{
				"org.opencontainers.image.title":    "fleetdrift",
				"org.opencontainers.image.version":  version,
				"org.opencontainers.image.licenses": "Apache-2.0",
			},
		},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, layer)
}

func layerOf(binary string) (v1.Layer, error) {
	content, err := os.ReadFile(binary) //nolint:gosec // the Makefile names it
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	if err := archive.WriteHeader(&tar.Header{Name: "fleetdrift", Mode: 0o555, Size: int64(len(content))}); err != nil {
		return nil, err
	}
	_, err = archive.Write(content)
	if err := errors.Join(err, archive.Close()); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(packed.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
}
