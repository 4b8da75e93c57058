package rules

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Where the llm-d router and inference-extension charts keep what epp-ha has at the top level.
var upstreamPrefix = regexp.MustCompile(`^(router\.epp|router|inferenceExtension|epp)\.`)

// renamed holds the upstream keys whose name differs too.
var renamed = map[string]string{
	"replicaCount":                        "replicas",
	"pdb":                                 "podDisruptionBudget",
	"pluginsCustomConfig":                 "pluginsConfig",
	"pluginsConfigFile":                   "pluginsConfig",
	"parsers":                             "pluginsConfig",
	"metricsDataSource":                   "modelServers.metrics",
	"tokenizer":                           "initContainers",
	"sidecar":                             "extraContainers",
	"image.registry":                      "image.repository",
	"image.hub":                           "image.repository",
	"image.name":                          "image.repository",
	"inferencePool.modelServers":          "modelServers",
	"inferencePool.targetPorts":           "modelServers.targetPorts",
	"inferencePool.targetPortNumber":      "modelServers.targetPorts",
	"inferencePool.modelServerType":       "modelServers.type",
	"inferencePool.modelServerProtocol":   "modelServers.protocol",
	"monitoring.prometheus":               "monitoring.enabled",
	"monitoring.provider":                 "monitoring.provider",
	"httpRoute.inferenceGatewayName":      "httpRoute.parentRefs",
	"httpRoute.inferenceGatewayNamespace": "httpRoute.parentRefs",
}

var steersElection = regexp.MustCompile(`(?i)(^|\.)(haMode|autoscaling|crossReplica)$|active-?active|leader-?elect`)

// unknownKey says what to write in place of a key that a chart does not have.
func unknownKey(r input.Refusal, path []string) (findings []Finding) {
	key := strings.Join(path, ".")
	finding := Finding{values.Name, Error, r.Locate(path), key + ": the chart has no such key", ""}
	if !r.EPPHA {
		finding.Fix = respell(path, r.Defaults)
		return []Finding{finding}
	}
	bare := upstreamPrefix.ReplaceAllString(key, "")
	barePath := strings.Split(bare, ".")
	children, _ := input.Dig(r.Values, path).(map[string]any)
	knownChildren, _ := input.Dig(r.Defaults, barePath).(map[string]any)
	isOnlyPrefix := upstreamPrefix.ReplaceAllString(key+".", "") == ""
	isSection := isOnlyPrefix || len(knownChildren) > 0 || bare == "flags"
	switch {
	case steersElection.MatchString(key):
		finding.Rule = activeActive.Name
		finding.Message += ", because active-active replicas each see only part of the cache and queue state, and route worse than one"
		finding.Fix = "remove it; replicas above 1 gives one leader and standbys"
	case renamed[bare] != "":
		finding.Fix = "use " + renamed[bare]
	case isSection && len(children) > 0:
		for _, child := range slices.Sorted(maps.Keys(children)) {
			findings = append(findings, unknownKey(r, append(slices.Clone(path), child))...)
		}
		return findings
	case strings.HasPrefix(bare, "flags."):
		finding.Fix = "use " + bare
	default:
		finding.Fix = respell(barePath, r.Defaults)
	}
	return []Finding{finding}
}

// respell suggests the nearest key among those that the defaults have at the same place.
func respell(path []string, defaults map[string]any) string {
	parent, name := path[:len(path)-1], path[len(path)-1]
	siblings, _ := input.Dig(defaults, parent).(map[string]any)
	fix, nearest := "remove it, or correct its spelling", min(3, len(name)/2)+1
	for _, sibling := range slices.Sorted(maps.Keys(siblings)) {
		if edits := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(sibling)); edits < nearest {
			fix, nearest = "use "+strings.Join(append(slices.Clone(parent), sibling), "."), edits
		}
	}
	return fix
}
