package election

import (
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
	argsNameProgram := len(args) > 0 && (path.IsAbs(strings.TrimPrefix(args[0], ".")) || slices.Contains(shells, args[0]))
	if len(command) == 0 && !argsNameProgram {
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

// mentions says whether each of the space-separated flags appears, even where the program would not read it.
func (c commandLine) mentions(flags string) bool {
	for flag := range strings.FieldsSeq(flags) {
		if !slices.ContainsFunc(c.words, func(word string) bool {
			name, _, _ := cutFlag(word)
			return name == flag || strings.HasPrefix(name, flag+" ")
		}) {
			return false
		}
	}
	return flags != ""
}

// has says whether a subcommand is given or a --switch is on. It is true of the empty word.
func (c commandLine) has(word string) bool {
	flag, isFlag := strings.CutPrefix(word, "--")
	if !isFlag {
		return word == "" || slices.Contains(c.words, word)
	}
	flags, _ := c.parse(&Program{Booleans: []string{flag}})
	on, _ := strconv.ParseBool(flags[flag])
	return on
}

// incomplete says whether the program may get flags that the input does not show.
func (c commandLine) incomplete() bool {
	return c.script || slices.ContainsFunc(c.words, func(word string) bool {
		return strings.HasPrefix(word, Unknown) || strings.HasPrefix(word, "${")
	})
}

// Mistake is an argument that does not mean what it seems to.
type Mistake struct {
	Kind        MistakeKind
	Word, Other string
}

// MistakeKind says what is wrong with a Mistake's Word.
type MistakeKind int

// The kinds.
const (
	SpaceInFlag   MistakeKind = iota // the flag Word and its value Other are one argument
	OneDash                          // pflag wants two
	SeparateFalse                    // the switch Word is followed by the false value Other
	EndsParsing                      // the flag Other comes after Word, and is lost
	NotBoolean                       // the switch Word has the value Other
)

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
		nextIsOn, notBoolean := strconv.ParseBool(next)
		// The parser behind a switch that only a pattern found may well take "--switch false".
		isSwitch := slices.Contains(switches, name) || notBoolean != nil && pattern{Regexp: p.Election.Like}.matches(name)
		first, rest, spaced := strings.Cut(name, " ")
		switch {
		case name == "":
			mayBeSubcommand, mayBeFlag := p.Family && len(flags) == 0, strings.HasPrefix(word, Unknown)
			if word == "--" && !c.script || parser == "go" && !mayBeSubcommand && !mayBeFlag {
				return flags, append(mistakes, lost(word, c.words[i+1:])...)
			}
			continue
		case spaced:
			mistakes = append(mistakes, Mistake{SpaceInFlag, "--" + first, rest})
			continue
		case parser == "pflag" && !strings.HasPrefix(word, "--"):
			if isSwitch {
				mistakes = append(mistakes, Mistake{OneDash, word, ""})
			}
			continue
		case hasValue:
		case isSwitch:
			value = "true"
			if notBoolean == nil && !nextIsOn {
				mistakes = append(mistakes, Mistake{SeparateFalse, word, next})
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
	if at := slices.IndexFunc(later, func(word string) bool { return strings.HasPrefix(word, "--") }); at >= 0 {
		return []Mistake{{EndsParsing, word, later[at]}}
	}
	return nil
}
