# A patch for Argo CD's argocd-cm. It replaces the health check of every Deployment, so it also
# holds the ordinary rule for those that are not this chart's.
data:
  resource.customizations.health.apps_Deployment: |
    local status = obj.status or {}
    local wanted = obj.spec.replicas or 1
    local updated = status.updatedReplicas or 0
    local isEPP = (obj.metadata.labels or {})["app.kubernetes.io/component"] == "endpoint-picker"

    local function progressing(message)
      return {status = "Progressing", message = message}
    end

    if obj.spec.paused then
      return {status = "Suspended", message = "The rollout is paused"}
    end
    if (status.observedGeneration or 0) < (obj.metadata.generation or 0) then
      return progressing("The new spec has not been seen yet")
    end
    for _, condition in ipairs(status.conditions or {}) do
      if condition.type == "Progressing" and condition.reason == "ProgressDeadlineExceeded" then
        return {status = "Degraded", message = "The progress deadline has passed"}
      end
    end
    if updated < wanted then
      return progressing("Not all pods are updated")
    end
    if (status.replicas or 0) > updated then
      return progressing("Old pods are still running")
    end
    local needed = isEPP and updated > 0 and 1 or updated
    if (status.availableReplicas or 0) < needed then
      return progressing(isEPP and "This revision has no leader" or "Not all pods are available")
    end
    return {status = "Healthy"}
