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
