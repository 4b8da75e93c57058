package election

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// commandLine is what a container's program receives.
type commandLine struct {
	program string // the binary's base name, if the manifest shows it
	words   []string
	script  bool // the words come from a shell script, which may do more than they show
}

var (
	shells   = []string{"sh", "bash", "ash", "dash"}
	wrappers = []string{"tini", "dumb-init", "env", "catatonit", "go-runner"}
)

// newCommandLine joins command and args, and looks through shells and init wrappers.
func newCommandLine(command, args []string) commandLine {
	words := slices.Concat(command, args)
	named := len(command) > 0 || len(words) > 0 &&
		(strings.HasPrefix(strings.TrimPrefix(words[0], "."), "/") || slices.Contains(shells, words[0]))
	if !named {
		return commandLine{words: words}
	}
	line := commandLine{program: path.Base(words[0]), words: words[1:]}
	switch {
	case slices.Contains(shells, line.program):
		line.words, line.script = scriptWords(line.words), true
	case slices.Contains(wrappers, line.program):
		if at := slices.IndexFunc(line.words, func(word string) bool {
			return !strings.HasPrefix(word, "-") && !strings.Contains(word, "=")
		}); at >= 0 {
			return newCommandLine(line.words[at:], nil)
		}
	}
	return line
}

var unquote = strings.NewReplacer(`"`, "", "'", "", "\\\n", " ", ";", " ")

func scriptWords(script []string) (words []string) {
	for text := range strings.Lines(unquote.Replace(strings.Join(script, "\n"))) {
		for _, word := range strings.Fields(text) {
			if word[0] == '#' {
				break
			}
			if before, _, found := strings.Cut(word, "$"); found {
				word = before + Unknown
			}
			words = append(words, word)
		}
	}
	return words
}

// cutFlag splits a word that starts with a dash.
func cutFlag(word string) (name, value string, hasValue bool) {
	if !strings.HasPrefix(word, "-") {
		return "", "", false
	}
	return strings.Cut(strings.TrimPrefix(word[1:], "-"), "=")
}

// mentions says whether the flag appears at all, even where the program would not read it.
func (c commandLine) mentions(flag string) bool {
	return slices.ContainsFunc(c.words, func(word string) bool {
		name, _, _ := cutFlag(word)
		name, _, _ = strings.Cut(name, " ")
		return name == flag
	})
}

// has says whether a subcommand is given or a --switch is on. Nothing at all is always there.
func (c commandLine) has(word string) bool {
	flag, isFlag := strings.CutPrefix(word, "--")
	if !isFlag {
		return word == "" || slices.Contains(c.words, word)
	}
	flags, _ := c.parse(&Program{Booleans: []string{flag}})
	on, _ := strconv.ParseBool(flags[flag])
	return on
}

// Mistake is an argument that does not mean what it seems to.
type Mistake struct{ What, Fix string }

// parse reads the flags as the program's parser does; the last repeat wins. A flag that is not
// a known switch is taken to use the next word, unless that starts with a dash.
func (c commandLine) parse(p *Program) (flags map[string]string, mistakes []Mistake) {
	flags = map[string]string{}
	switches, parser := p.switches(), p.Parser
	if c.script {
		parser = ""
	}
	for i := 0; i < len(c.words); i++ {
		word, next := c.words[i], ""
		if i+1 < len(c.words) {
			next = c.words[i+1]
		}
		name, value, hasValue := cutFlag(word)
		if p.Underscores {
			name = strings.ReplaceAll(name, "_", "-")
		}
		isSwitch := slices.Contains(switches, name)
		first, rest, spaced := strings.Cut(name, " ")
		switch {
		case name == "":
			// A family's program may have subcommands, and an unknown word may well be a flag.
			excused := p.Family && len(flags) == 0 || strings.HasPrefix(word, Unknown)
			if word == "--" && !c.script || parser == "go" && !excused {
				return flags, append(mistakes, lost(word, c.words[i+1:])...)
			}
			continue
		case spaced:
			mistakes = append(mistakes, Mistake{
				fmt.Sprintf("%q is one argument, so the program sees a flag that it does not know", word),
				fmt.Sprintf("write --%s=%s", first, rest),
			})
			continue
		case parser == "pflag" && !strings.HasPrefix(word, "--"):
			if isSwitch {
				mistakes = append(mistakes, Mistake{word + " has one dash, so it is read as short options", "write -" + word})
			}
			continue
		case hasValue:
		case isSwitch:
			value = "true"
			if on, err := strconv.ParseBool(next); err == nil && !on {
				mistakes = append(mistakes, Mistake{
					fmt.Sprintf("%q as two arguments means true", word+" "+next), fmt.Sprintf("write %s=%s", word, next),
				})
			}
		case i+1 < len(c.words) && !strings.HasPrefix(next, "-"):
			value = next
			i++
		}
		flags[name] = value
	}
	return flags, mistakes
}

func lost(word string, later []string) []Mistake {
	at := slices.IndexFunc(later, func(word string) bool { return strings.HasPrefix(word, "--") })
	if at < 0 {
		return nil
	}
	return []Mistake{{
		fmt.Sprintf("flag parsing ends at %q, so %s and all after it are ignored", word, later[at]),
		"join each value to its flag with =, and put other words last",
	}}
}
