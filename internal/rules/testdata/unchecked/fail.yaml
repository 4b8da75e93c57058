# want error unchecked: write kind: Deployment and apiVersion: apps/
apiVersion: app/v1
kind: Deployment
metadata: {name: misspelt-group}
