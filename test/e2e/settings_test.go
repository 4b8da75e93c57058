package e2e

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func TestAPIServerAcceptsEveryExample(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	for _, folder := range []string{"charts/epp-ha/ci", "examples"} {
		files, err := filepath.Glob(rig.Path(folder + "/*-values.yaml"))
		require.NoError(t, err)
		require.NotEmpty(t, files)
		for _, file := range files {
			documents := strings.Split(rig.Run(t, "helm", "template", rig.Pool, r.Chart, "-n", r.Namespace, "-f", file), "\n---\n")
			// No module serves Google's CRDs; test/render holds those objects to their published limits.
			documents = slices.DeleteFunc(documents, regexp.MustCompile(`(?m)^apiVersion: \w+\.(gke\.io|googleapis\.com)/`).MatchString)
			_, err := rig.Try(strings.Join(documents, "\n---\n"), "kubectl", "apply", "-f", "-",
				"--server-side", "--dry-run=server", "--validate=strict", "--warnings-as-errors")
			assert.NoError(t, err, file)
		}
	}
}

func TestFlagTableMatchesTheEPP(t *testing.T) {
	var table struct{ Allowed, Refused map[string]string }
	require.NoError(t, yaml.Unmarshal([]byte(rig.Read(t, "charts/epp-ha/files/flags.yaml")), &table))
	refused := regexp.MustCompile("^ha-|^kubeconfig$|" + strings.Join(slices.Collect(maps.Keys(table.Refused)), "|"))

	var offered []string
	help := rig.Run(t, "sh", "-c", "epp --help 2>&1 || true")
	for _, match := range regexp.MustCompile(`(?m)^ +(?:-\w, )?--([-\w]+)`).FindAllStringSubmatch(help, -1) {
		if !refused.MatchString(match[1]) {
			offered = append(offered, match[1])
		}
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(table.Allowed)), offered)
}

func TestTLSFromASecret(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade("--set=tls.secretName=own")
	r.Shell(`cd ` + t.TempDir() + `
		openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=own-certificate -keyout key -out cert
		kubectl create secret tls own --key key --cert cert`)
	r.Settle()
	r.Probe().Steady()
	r.Start("certificate", r.Leader().Status.PodIP).Printed("CN=own-certificate")
}

func TestScraperReadsEveryPodAndNothingElse(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade(quick, three, "--set=monitoring.enabled=true,monitoring.provider=none")
	r.Settle()
	token := r.Kubectl("get", "secret", rig.EPP+"-metrics", "-o", "go-template={{.data.token | base64decode}}")
	scrape := func(address, path, token string) rig.Standin {
		return r.Start("scrape", "http://"+address+":9090"+path, token)
	}

	leader := r.Leader()
	for _, pod := range r.Pods().Live {
		status := "0"
		if pod.UID == leader.UID {
			status = "1"
		}
		// The two series that the alerts are built on.
		metrics := scrape(pod.Status.PodIP, "/metrics", token).Printed("\nprocess_start_time_seconds ")
		assert.Regexp(t, `\nleader_election_master_status\{name="pool-epp-\w+"\} `+status+`\n`, metrics)
	}
	scrape(leader.Status.PodIP, "/metrics", "").Printed("401 Unauthorized")
	scrape(leader.Status.PodIP, "/metrics", strings.TrimSpace(r.Kubectl("create", "token", "standin"))).Printed("403 Forbidden")

	rights := func(account string) []string {
		return strings.Split(r.Kubectl("auth", "can-i", "--list", "--as=system:serviceaccount:"+r.Namespace+":"+account), "\n")
	}
	everyones := rights("default")
	extra := slices.DeleteFunc(rights(rig.EPP+"-metrics"), func(line string) bool { return slices.Contains(everyones, line) })
	assert.Equal(t, []string{"[/metrics]", "[]", "[get]"}, strings.Fields(strings.Join(extra, " ")))
}

func TestPruneLeavesOnlyTheLiveRevision(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	for _, change := range []string{three, r.NextConfig(), r.NextConfig()} {
		r.Upgrade(quick, three, change)
		r.Sweep()
	}
	left := func() []string {
		return strings.Fields(r.Kubectl("get", "replicasets,leases", "-o", "jsonpath={.items[*].metadata.name}"))
	}
	require.Len(t, left(), 6)

	leader := r.Leader()
	live := rig.EPP + "-" + leader.Labels["pod-template-hash"]
	for range 2 { // the second time there is nothing to delete
		r.Shell(rig.Documented(t, "docs/operation.md", "kubectl get replicasets"))
		assert.Equal(t, []string{live, live}, left())
	}
	assert.Equal(t, leader.UID, r.Leader().UID)

	r.Rollback("--wait")
	r.Shell(rig.Documented(t, "docs/operation.md", "helm uninstall"))
	assert.Empty(t, left())
}

func TestMetricsCanBeOpenToAnyone(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade(quick, "--set=flags.metrics-endpoint-auth=false", "--wait")
	r.Start("scrape", "http://"+r.Leader().Status.PodIP+":9090/metrics", "").Printed("200 OK")
}

func TestTracingAddressExpands(t *testing.T) {
	t.Parallel()
	needOwnCluster(t)
	r := rig.New(t)
	r.Upgrade(quick, "--set=tracing.enabled=true,tracing.otelExporterEndpoint=http://$(HOST_IP):4317", "--wait",
		`--set-json=env=[{"name":"HOST_IP","valueFrom":{"fieldRef":{"fieldPath":"status.hostIP"}}}]`)
	leader := r.Leader()
	assert.Contains(t, r.Inspect(leader, "epp"), "OTEL_EXPORTER_OTLP_ENDPOINT=http://"+leader.Status.HostIP+":4317")
}
