module game {
    requires dev.petrichor.core;
    requires dev.petrichor.jme;
    requires jme3.core;
}
