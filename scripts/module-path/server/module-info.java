module server {
    requires dev.petrichor.core;
}
