package dev.petrichor.gdx;

class EsShadersTest extends ShadersTest {
    @Override
    void openContext() {
        Backend.es();
    }
}
