# want error values: replicas is 21
replicas: 21
