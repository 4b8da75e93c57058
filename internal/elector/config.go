package elector

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
)

type config struct {
	namespace, pod string
	service        string // also the name of the Lease and the EndpointSlice
	ports          []corev1.ServicePort
	podSelector    string
}

func parseConfig(args []string) (config, error) {
	c := config{namespace: os.Getenv("POD_NAMESPACE"), pod: os.Getenv("POD_NAME")}
	flags := flag.NewFlagSet("elector", flag.ContinueOnError)
	flags.StringVar(&c.service, "leader-service", "", "the Service without a selector; its Lease and EndpointSlice get the same name")
	flags.StringVar(&c.podSelector, "pod-selector", "", "the labels of the EPP's pods, such as app=epp")
	ports := flags.String("service-ports", "", "the Service's spec.ports, as JSON")
	if err := flags.Parse(args); err != nil {
		return c, err
	}
	if flags.NArg() > 0 {
		return c, fmt.Errorf("%q is not a flag; write each one as --name=value", flags.Arg(0))
	}
	if len(validation.IsDNS1123Label(c.service)) > 0 {
		return c, fmt.Errorf("--leader-service=%q cannot name a Service; give the name of the pool's", c.service)
	}
	if selector, err := labels.Parse(c.podSelector); err != nil || selector.Empty() {
		return c, fmt.Errorf("--pod-selector=%q is not a label selector; write it as app=epp", c.podSelector)
	}
	noNumber := func(port corev1.ServicePort) bool { return port.Port <= 0 }
	if err := json.Unmarshal([]byte(*ports), &c.ports); err != nil || len(c.ports) == 0 || slices.ContainsFunc(c.ports, noNumber) {
		return c, fmt.Errorf(`--service-ports=%q is not a list of ports; write it as [{"name":"grpc","port":9002}]`, *ports)
	}
	if c.pod == "" || c.namespace == "" {
		return c, errors.New("POD_NAME or POD_NAMESPACE is not set; set them by fieldRef to metadata.name and metadata.namespace")
	}
	return c, nil
}
