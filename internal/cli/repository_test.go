package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

// places lists the findings as "file:line severity rule".
func places(t *testing.T, args ...string) (found []string) {
	t.Helper()
	for _, f := range clitest.JSON(t, "", args...).Findings {
		found = append(found, fmt.Sprintf("%s:%d %s %s", filepath.ToSlash(f.File), f.Line, f.Severity, f.Rule))
	}
	return found
}

type layout struct{ files, want []string }

func checkLayouts(t *testing.T, layouts map[string]layout) {
	for name, l := range layouts {
		t.Run(name, func(t *testing.T) {
			filetest.InNewFolder(t, l.files...)
			assert.Equal(t, l.want, places(t, "."))
		})
	}
}

func TestEnvironmentsAreJudgedApart(t *testing.T) {
	lacksRights := func(file string) []string { return []string{file + ":1 error lease-rbac"} }
	checkLayouts(t, map[string]layout{
		"a folder each": {[]string{"dev/d.yaml", elects, "dev/r.yaml", enough, "prod/d.yaml", elects, "prod/r.yaml", tooFew}, lacksRights("prod/d.yaml")},
		"a file each":   {[]string{"dev.yaml", elects + "---\n" + enough, "prod.yaml", elects + "---\n" + tooFew}, lacksRights("prod.yaml")},
		"by kind first": {
			[]string{"apps/dev/d.yaml", elects, "apps/prod/d.yaml", elects, "rbac/dev/r.yaml", enough, "rbac/prod/r.yaml", tooFew},
			lacksRights("apps/prod/d.yaml"),
		},
		"by kind, for one only": {
			[]string{"apps/dev/d.yaml", alone, "apps/prod/d.yaml", alone, "scaling/prod/hpa.yaml", autoscaler},
			[]string{"apps/prod/d.yaml:1 error active-active"},
		},
		"nested": {
			[]string{"dev/d.yaml", elects, "dev/r.yaml", enough, "prod/r.yaml", tooFew, "prod/eu/d.yaml", elects, "prod/us/d.yaml", alone},
			lacksRights("prod/eu/d.yaml"),
		},
		"one names its namespace": {
			[]string{"dev/all.yaml", elects + "---\n" + enough, "prod/all.yaml", strings.ReplaceAll(elects+"---\n"+tooFew, "metadata: {name", "metadata: {namespace: prod, name")},
			lacksRights("prod/all.yaml"),
		},
		"shared rights":    {[]string{"common/r.yaml", enough, "dev/d.yaml", elects, "prod/d.yaml", elects}, nil},
		"shared workload":  {[]string{"d.yaml", elects, "a/r.yaml", enough, "b/r.yaml", tooFew, "c/r.yaml", tooFew}, lacksRights("d.yaml")},
		"a bundle as well": {[]string{"app/d.yaml", elects, "dist/all.yaml", elects + "---\n" + enough, "rbac/r.yaml", enough}, nil},
		"autoscaler":       {[]string{"dev/d.yaml", alone, "prod/d.yaml", elects, "prod/r.yaml", enough, "prod/more/hpa.yaml", autoscaler}, nil},
		"no clash":         {[]string{"app/d.yaml", alone, "scaling/hpa.yaml", autoscaler}, []string{"app/d.yaml:1 error active-active"}},
	})
}

func TestTheWholeGetsTheFindingsOfItsParts(t *testing.T) {
	filetest.InNewFolder(t, "a/d.yaml", elects, "a/r.yaml", enough, "a/pdb.yaml", tightPDB, "b/d.yaml", elects, "c/d.yaml", alone, "c/hpa.yaml", autoscaler, "d/d.yaml", alone)
	var parts []string
	for _, part := range []string{"a", "b", "c", "d"} {
		parts = append(parts, places(t, part)...)
	}
	require.GreaterOrEqual(t, len(parts), 2)
	assert.Equal(t, parts, places(t, "."))
	assert.Equal(t, parts, places(t, "d", "c", "b", "a"))
	assert.Contains(t, clitest.Run("", ".").Stdout, "4 recognised workloads in 12 objects and 4 environments")
}

func TestExclude(t *testing.T) {
	filetest.InNewFolder(t, "account.yaml", account, "a/testdata/epp.yaml", unsafeEPP)
	whole, err := filepath.Abs(".")
	require.NoError(t, err)
	for glob, code := range map[string]int{"testdata": 0, "./a/": 0, "a/**": 0, "**/epp.yaml": 0, "a/*/*.yaml": 0, "test": 1, "a/*.yaml": 1} {
		assert.Equal(t, code, clitest.Run("", ".", "--exclude", glob).Code, glob)
		assert.Equal(t, code, clitest.Run("", whole, "--exclude", glob).Code, glob)
	}
	assert.Equal(t, 1, clitest.Run("", "a/testdata", "--exclude", "testdata").Code, "a named path is read")
}

func TestALinkedFileCountsWhereItIsLinked(t *testing.T) {
	filetest.InNewFolder(t, "dev/d.yaml", elects, "dev/r.yaml", enough, "prod/d.yaml", elects)
	require.NoError(t, os.Symlink("../dev/r.yaml", "prod/r.yaml"))
	require.NoError(t, os.Symlink("prod", "live"))
	assert.Empty(t, places(t, "."))
	assert.Contains(t, clitest.Run("", ".").Stdout, "live:1: not checked: a link to a folder")
	assert.Len(t, clitest.JSON(t, "", "live").Workloads, 1)
}
