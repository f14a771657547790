package dev.petrichor.jme.terrain;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why a layer is drawn as the magenta chequer in place of its material. */
public final class LayerDiagnostic {

    private final int layer;
    private final String path;
    private final String problem;

    LayerDiagnostic(int layer, String path, String problem) {
        this.layer = layer;
        this.path = path;
        this.problem = problem;
    }

    /** Returns one line that names the layer, the path and the problem. */
    public String message() {
        return "layer " + layer + " (" + path + ") is drawn as a magenta chequer: " + problem;
    }

    /** Returns the layer's index, from 0 to 3. */
    public int layer() {
        return layer;
    }

    /** Returns the material's asset path. */
    public String path() {
        return path;
    }

    /** Returns what is wrong with the material, for people to read. The wording may change. */
    public String problem() {
        return problem;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LayerDiagnostic that
                && layer == that.layer
                && path.equals(that.path)
                && problem.equals(that.problem);
    }

    @Override
    public int hashCode() {
        return Objects.hash(layer, path, problem);
    }

    @Override
    public String toString() {
        return "LayerDiagnostic[layer=" + layer + ", path=" + path + ", problem=" + problem + "]";
    }
}
