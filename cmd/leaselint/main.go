// Command leaselint finds unsafe leader election in Kubernetes manifests and Helm charts.
package main

import (
	"os"

	"github.com/epp-ha/epp-ha/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
