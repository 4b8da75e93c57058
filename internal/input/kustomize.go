package input

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

func isKustomization(path string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path))
}

// build is one run of kustomize, and the file system that it runs on.
type build struct {
	filesys.FileSystem
	Set
	uses        map[string]bool // the files that it read or names, by real path
	refused     error           // kustomize replaces a read's error with its own
	isComponent bool
	failed      bool
}

// remote matches all that kustomize would hand to git.
var remote = regexp.MustCompile(`(?i)^(git::|[a-z]+://|[a-z][a-z0-9-]*@|github\.com[:/])`)

// ReadFile keeps remote bases from kustomize, and asks it to record where each object came from.
func (b *build) ReadFile(path string) ([]byte, error) {
	data, err := readBytes(path, nil)
	if err != nil {
		return nil, err
	}
	isRoot := len(b.uses) == 0
	b.uses[realPath(path)] = true
	var k types.Kustomization
	if !isKustomization(path) || k.Unmarshal(data) != nil {
		return data, nil
	}
	b.isComponent = b.isComponent || isRoot && k.Kind == types.ComponentKind
	// A build that fails early reads none of its patches, and they must still not pass for manifests.
	for _, name := range references(&k) {
		b.uses[realPath(filepath.Join(filepath.Dir(path), name))] = true
		if remote.MatchString(name) {
			b.refused = fmt.Errorf("it needs %s, and nothing is fetched", name)
		}
	}
	if len(k.HelmCharts)+len(k.HelmChartInflationGenerator) > 0 {
		b.refused = errors.New("its helmCharts need kustomize's Helm plugin, and no other program is run")
	}
	if b.refused != nil {
		return nil, b.refused
	}
	k.BuildMetadata = []string{types.OriginAnnotations}
	return json.Marshal(k)
}

// references lists a kustomization's resources, plugins and patches.
//
//nolint:staticcheck // kustomize still reads its deprecated fields
func references(k *types.Kustomization) []string {
	names := slices.Concat(k.Resources, k.Bases, k.Components, k.Generators, k.Transformers, k.Validators)
	for _, patch := range k.PatchesStrategicMerge {
		names = append(names, string(patch))
	}
	for _, patch := range k.Patches {
		names = append(names, patch.Path)
	}
	return names
}

// kustomize keeps its schema in globals, and run swaps three more.
var kustomizing sync.Mutex

func (b *build) run(folder string) (built resmap.ResMap, err error) {
	kustomizing.Lock()
	transport, stderr, logs := http.DefaultTransport, os.Stderr, log.Writer()
	// kustomize fetches any file that is given as a URL, and prints advice. It has no option for either,
	// so while it runs every URL leads to an empty file system, and nothing is printed.
	http.DefaultTransport, os.Stderr = http.NewFileTransportFS(embed.FS{}), nil
	log.SetOutput(io.Discard)
	defer func() {
		http.DefaultTransport, os.Stderr = transport, stderr
		log.SetOutput(logs)
		kustomizing.Unlock()
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it crashed: %v", cause)
		}
	}()
	options := krusty.MakeDefaultOptions()
	options.LoadRestrictions = types.LoadRestrictionsNone // as in Flux
	return krusty.MakeKustomizer(options).Run(b, realPath(folder))
}

// kustomize builds a kustomization from local files.
func kustomize(file string) *build {
	b, at := &build{FileSystem: filesys.MakeFsOnDisk(), uses: map[string]bool{}}, Ref{File: file, Line: 1}
	built, err := b.run(filepath.Dir(file))
	delete(b.uses, realPath(file))
	switch {
	case b.isComponent:
		b.skip(at, OutOfReach, "a component that no kustomization here uses", "pipe in the build that uses it")
		return b
	case err != nil:
		reason := strings.ReplaceAll(cmp.Or(b.refused, err).Error(), realPath(".")+string(filepath.Separator), "")
		b.skip(at, Manifest, "kustomize cannot build this: "+reason, "pipe in the output of kustomize build")
		b.failed = true
		return b
	}
	origins := map[string][]document{}
	for _, resource := range built.Resources() {
		d := document{Ref: at}
		if origin, _ := resource.GetOrigin(); origin != nil && origin.Path != "" {
			path := filepath.Join(filepath.Dir(file), origin.Path)
			if origins[path] == nil {
				text, _ := ReadText(path, nil)
				origins[path] = split(path, text)
			}
			d = original(origins[path], resource.GetKind(), resource.GetName(), d)
		}
		data, _ := resource.MarshalJSON()
		d.Template = file
		b.collect(d, data, header{})
	}
	return b
}
