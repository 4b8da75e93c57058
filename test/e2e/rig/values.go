package rig

import (
	"fmt"
	"strings"
)

// Helm arguments for revisions that never become Ready.
const (
	BrokenImage  = "--set=image.tag=broken"
	BrokenConfig = `--set-json=pluginsConfig={"apiVersion":"llm-d.ai/v1","kind":"EndpointPickerConfig","plugins":[{"type":"prefix-cache-scorer","parameters":{"noSuchParameter":1}}]}`
)

// Elector is the Helm argument that turns the elector on, with the test cluster's image.
const Elector = "--set=elector.enabled=true,elector.image.repository=localhost/epp-ha-elector,elector.image.tag=test,elector.image.pullPolicy=Never"

// NextImage is the Helm argument for the working image that the release does not run now.
func (r *Release) NextImage() string {
	if strings.HasSuffix(r.Deployment().Spec.Template.Spec.Containers[0].Image, ":next") {
		return "--set=image.tag=v1.0.0"
	}
	return "--set=image.tag=next"
}

// NextConfig is the Helm argument for a working config that the release has not run before.
func (r *Release) NextConfig() string {
	r.changes++
	return fmt.Sprintf(`--set-json=pluginsConfig={"apiVersion":"llm-d.ai/v1","kind":"EndpointPickerConfig",`+
		`"plugins":[{"type":"queue-scorer","name":"queue-%d"},{"type":"prefix-cache-scorer"}]}`, r.changes)
}

// Image is the Helm argument for the test cluster's EPP.
const Image = "--set=image.repository=localhost/llm-d-router-endpoint-picker,image.pullPolicy=Never"
