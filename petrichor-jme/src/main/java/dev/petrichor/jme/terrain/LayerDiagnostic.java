package dev.petrichor.jme.terrain;

/**
 * Why a layer is drawn as the magenta chequer in place of its material.
 *
 * @param layer the layer's index, from 0 to 3
 * @param path the material's asset path
 * @param problem what is wrong with the material, for people to read; the wording may change
 */
public record LayerDiagnostic(int layer, String path, String problem) {
    /** Returns one line that names the layer, the path and the problem. */
    public String message() {
        return "layer " + layer + " (" + path + ") is drawn as a magenta chequer: " + problem;
    }
}
