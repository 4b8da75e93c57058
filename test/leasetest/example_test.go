package leasetest_test

import (
	"fmt"
	"log"

	"github.com/epp-ha/epp-ha/test/leasetest"
)

// In a terratest suite this comes from helm.RenderTemplate.
const rendered = `
# Source: pool/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: epp}
spec:
  replicas: 3
  template:
    spec:
      containers: [{name: epp, image: llm-d-router-endpoint-picker}]
`

func ExampleFindings() {
	findings, err := leasetest.Findings(rendered)
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range findings {
		fmt.Println(f.Severity, f.Rule, f.Name, f.Template)
	}
	// Output: error active-active epp pool/templates/deployment.yaml
}
