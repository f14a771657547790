package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;

/** Compiles whole sources as libGDX's own programs, which it compiles again in a new context. */
public final class Programs {
    private Programs() {}

    /** Asks the driver, since a desktop backend calls any context OpenGL. */
    public static boolean isEs() {
        return Gdx.gl30.glGetString(GL30.GL_VERSION).startsWith("OpenGL ES");
    }

    /** Returns the first line of the weather's shaders. */
    public static String version() {
        return isEs() ? "#version 300 es\n" : "#version 150\n";
    }

    /**
     * Compiles the sources with nothing in front of them.
     *
     * @param compiled run for each program that the driver makes of them, the first included
     * @throws IllegalArgumentException with the driver's log, if it refuses them
     */
    public static ShaderProgram compile(String vertex, String fragment, Runnable compiled) {
        String beforeVertex = ShaderProgram.prependVertexCode;
        String beforeFragment = ShaderProgram.prependFragmentCode;
        ShaderProgram.prependVertexCode = "";
        ShaderProgram.prependFragmentCode = "";
        try {
            ShaderProgram program = new ShaderProgram(vertex, fragment) {
                @Override
                protected int createProgram() {
                    int name = super.createProgram();
                    Gdx.gl30.glBindAttribLocation(name, GdxMesh.POSITION, "inPosition");
                    Gdx.gl30.glBindAttribLocation(name, GdxMesh.TEX_COORD, "inTexCoord");
                    compiled.run();
                    return name;
                }
            };
            if (!program.isCompiled()) {
                throw new IllegalArgumentException(program.getLog().trim());
            }
            return program;
        } finally {
            ShaderProgram.prependVertexCode = beforeVertex;
            ShaderProgram.prependFragmentCode = beforeFragment;
        }
    }
}
