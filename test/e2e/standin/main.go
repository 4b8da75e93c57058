// Command standin plays the EPP's neighbours inside the test cluster.
//
//	standin serve                              a model server
//	standin probe NAMESPACE SERVICE CLUSTERIP  a gateway that picks ten times a second, for an hour at most
//	standin stream ADDRESS DURATION            a gateway that relays one long generation
//	standin hold ADDRESS                       a gateway that holds one connection, and prints when it is closed
//	standin certificate ADDRESS                a gateway that prints whose certificate it is shown
//	standin scrape URL TOKEN                   Prometheus
//
// Anything else exits with an error, so it is also the broken EPP image.
package main

import (
	"errors"
	"log"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "serve":
		return serve()
	case len(args) == 4 && args[0] == "probe":
		return probe(args[1], args[2], args[3])
	case len(args) == 3 && args[0] == "stream":
		return stream(args[1], args[2])
	case len(args) == 2 && args[0] == "hold":
		return hold(args[1])
	case len(args) == 2 && args[0] == "certificate":
		return certificate(args[1])
	case len(args) == 3 && args[0] == "scrape":
		return scrape(args[1], args[2])
	}
	return errors.New("unknown command")
}
