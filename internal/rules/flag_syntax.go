package rules

import "github.com/epp-ha/epp-ha/internal/election"

var flagSyntax = Rule{"flag-syntax", Warning, "an argument does not mean what it seems to", func(w *election.Workload, found *faults) {
	for _, m := range w.Mistakes {
		switch m.Kind {
		case election.SpaceInFlag:
			found.add(`"%s %s" is one argument, so the program sees a flag that it does not know`, m.Word, m.Other).fix("write %s=%s", m.Word, m.Other)
		case election.OneDash:
			found.add("%s has one dash, so it is read as short options", m.Word).fix("write -%s", m.Word)
		case election.SeparateFalse:
			found.add(`"%s %s" as two arguments means true`, m.Word, m.Other).fix("write %s=%s", m.Word, m.Other)
		case election.EndsParsing:
			found.add("flag parsing ends at %q, so %s and all after it are ignored", m.Word, m.Other).
				fix("join each value to its flag with =, and put other words last")
		case election.NotBoolean:
			found.add("%s=%s is not a boolean that the program reads", m.Word, m.Other).fix("write true or false")
		}
	}
}}
