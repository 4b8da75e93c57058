package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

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

func TestMetricsCanBeOpenToAnyone(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade(quick, "--set=flags.metrics-endpoint-auth=false", "--wait")
	r.Start("scrape", "http://"+r.Leader().Status.PodIP+":9090/metrics", "").Printed("200 OK")
}
