package election

import (
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

// section is the value of a config key that holds other keys.
const section = "<section>"

// parseConfig gives a YAML config's values by dotted key, or nil if it is no such config.
func parseConfig(text string) *source {
	var root map[string]any
	if yaml.Unmarshal([]byte(text), &root) != nil {
		return nil
	}
	config := newSource(map[string]string{})
	var add func(prefix string, keys map[string]any)
	add = func(prefix string, keys map[string]any) {
		for name, value := range keys {
			if inner, ok := value.(map[string]any); ok {
				config.values[prefix+name] = section
				add(prefix+name+".", inner)
			} else if value != nil {
				config.values[prefix+name] = fmt.Sprint(value)
			}
		}
	}
	add("", root)
	return config
}

// mountedConfig reads a file that a ConfigMap provides. It is nil if the input does not hold the file.
func (c *container) mountedConfig(file string) *source {
	volumes := c.pods.template.Spec.Volumes
	for _, mount := range c.VolumeMounts {
		within, ok := strings.CutPrefix(path.Join("/", file)+"/", path.Join("/", mount.MountPath)+"/")
		at := slices.IndexFunc(volumes, func(v corev1.Volume) bool { return v.Name == mount.Name && v.ConfigMap != nil })
		if !ok || at < 0 {
			continue
		}
		volume, entry := volumes[at].ConfigMap, path.Join(mount.SubPath, within)
		if item := slices.IndexFunc(volume.Items, func(item corev1.KeyToPath) bool { return item.Path == entry }); item >= 0 {
			entry = volume.Items[item].Key
		}
		configMap := c.index.configMaps[key{c.pods.Namespace, volume.Name}]
		if configMap == nil {
			continue
		}
		if text, ok := configMap.values[entry]; ok {
			return c.index.configs.get(key{c.pods.Namespace, volume.Name + "/" + entry}, func() *source { return parseConfig(text) })
		}
	}
	return nil
}
