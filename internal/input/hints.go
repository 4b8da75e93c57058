package input

import (
	"maps"
	"regexp"
	"slices"
	"strings"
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

// unknownKey says what to write in place of a key that the epp-ha chart does not have.
func unknownKey(path []string, values, defaults map[string]any) (refusals []Refusal) {
	key := strings.Join(path, ".")
	bare := upstreamPrefix.ReplaceAllString(key, "")
	children, _ := Dig(values, path).(map[string]any)
	barePath := strings.Split(bare, ".")
	parent, name := barePath[:len(barePath)-1], barePath[len(barePath)-1]
	siblings, _ := Dig(defaults, parent).(map[string]any)
	_, moved := siblings[name]
	knownChildren, _ := siblings[name].(map[string]any)

	refusal := Refusal{Message: key + ": the chart has no such key"}
	switch {
	case steersElection.MatchString(key):
		refusal.ActiveActive = true
		refusal.Message += ", because active-active replicas each see only part of the cache and queue state, and route worse than one"
		refusal.Fix = "remove it; replicas above 1 gives one leader and standbys"
	case renamed[bare] != "":
		refusal.Fix = "use " + renamed[bare]
	case len(children) > 0 && (upstreamPrefix.ReplaceAllString(key+".", "") == "" || len(knownChildren) > 0 || bare == "flags"):
		for _, child := range slices.Sorted(maps.Keys(children)) {
			refusals = append(refusals, unknownKey(append(slices.Clone(path), child), values, defaults)...)
		}
		return refusals
	case moved, strings.HasPrefix(bare, "flags."):
		refusal.Fix = "use " + bare
	default:
		refusal.Fix = "remove it, or correct its spelling"
		best := min(3, len(name)/2) + 1
		for _, sibling := range slices.Sorted(maps.Keys(siblings)) {
			if d := distance(strings.ToLower(name), strings.ToLower(sibling)); d < best {
				best, refusal.Fix = d, "use "+strings.Join(append(slices.Clone(parent), sibling), ".")
			}
		}
	}
	return []Refusal{refusal}
}

// distance counts the edits between two words.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
