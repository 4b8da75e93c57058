package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/component-helpers/auth/rbac/validation"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// All that leaselint asks of an account for its built-in programs.
var askedRights = map[string]string{
	"leases.coordination.k8s.io":      "get list watch create update",
	"endpointslices.discovery.k8s.io": "list watch create patch",
	"configmaps":                      "get create update",
	"events":                          "create patch",
	"pods":                            "get list watch",
}

func TestStockRolesMatchTheCluster(t *testing.T) {
	t.Parallel()
	rig.RequireCluster(t)
	var stock []rbacv1.ClusterRole
	require.NoError(t, yaml.Unmarshal([]byte(rig.Read(t, "internal/election/roles.yaml")), &stock))
	require.NotEmpty(t, stock)
	for _, ours := range stock {
		which := []string{"clusterrole", ours.Name}
		if ours.Namespace != "" {
			which = []string{"role", ours.Name, "-n", ours.Namespace}
		}
		var live rbacv1.ClusterRole
		require.NoError(t, yaml.Unmarshal([]byte(rig.Run(t, "kubectl", append([]string{"get", "-o", "yaml"}, which...)...)), &live))
		assert.ElementsMatch(t, granted(live), granted(ours), ours.Name)
	}
}

// granted lists the asked rights that a role gives, on the scheduler's own Lease and on any other object.
func granted(role rbacv1.ClusterRole) (rights []string) {
	for fullResource, verbs := range askedRights {
		resource, group, _ := strings.Cut(fullResource, ".")
		for verb := range strings.FieldsSeq(verbs) {
			for _, name := range []string{"kube-scheduler", "other"} {
				want := rbacv1.PolicyRule{Verbs: []string{verb}, APIGroups: []string{group}, Resources: []string{resource}, ResourceNames: []string{name}}
				if covers, _ := validation.Covers(role.Rules, []rbacv1.PolicyRule{want}); covers {
					rights = append(rights, verb+" "+fullResource+"/"+name)
				}
			}
		}
	}
	return rights
}
