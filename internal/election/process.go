package election

import (
	"cmp"
	"regexp"

	corev1 "k8s.io/api/core/v1"
)

// container is what a manifest gives to a program.
type container struct {
	*corev1.Container
	index *index
	pods  *Pods
	env   *environment
	line  commandLine
}

func (ix *index) container(pods *Pods, spec *corev1.Container) *container {
	env := ix.environment(pods, spec)
	return &container{spec, ix, pods, env, newCommandLine(env.expandAll(spec.Command), env.expandAll(spec.Args))}
}

// process is a container as one program would read it at its start.
type process struct {
	*container
	*Program
	flags, config *source
	hiddenConfig  bool   // it has a config that is not in the input
	prefix        string // what the name of its election switch starts with
	mistakes      []Mistake
}

var switchStem = regexp.MustCompile(`(enable|disable)?leaderelect.*`)

func (c *container) start(program *Program) *process {
	flags, mistakes := c.line.parse(program)
	p := &process{container: c, Program: program, flags: newSource(flags), config: newSource(nil), mistakes: mistakes}
	config := p.config
	if file := cmp.Or(flags[p.ConfigFile], p.get(p.ConfigPath).Text); file != "" {
		config = c.mountedConfig(file)
	} else if text := flags[p.ConfigText]; text != "" {
		config = parseConfig(text)
	}
	p.config, p.hiddenConfig = cmp.Or(config, p.config), config == nil
	p.prefix = switchStem.ReplaceAllString(plain(p.get(p.Election).Source), "")
	return p
}

// hasKubeconfig says whether the program acts as someone other than its pod's account, perhaps in another cluster.
func (p *process) hasKubeconfig() bool {
	variable, _ := p.env.lookup("KUBECONFIG")
	return cmp.Or(p.flags.values["kubeconfig"], variable, p.config.values["clientConnection.kubeconfig"]) != ""
}
