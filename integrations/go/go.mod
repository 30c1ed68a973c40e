module gormesbrowser

go 1.22
