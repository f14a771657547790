package dev.petrichor.jme.internal.material;

/** How the weather gets into a fragment shader. */
public enum ShaderKind {
    /** It edits the surface before the engine lights it. */
    PBR("#import \"Petrichor/Hook/Pbr.glsllib\"", ""),
    /** Likewise, after setting what the engine's terrain leaves unset. */
    PBR_TERRAIN("#define PETRICHOR_UNFINISHED_SURFACE\n#import \"Petrichor/Hook/Pbr.glsllib\"", ""),
    /** It lays a coat that it lights itself over the lit colour. */
    PHONG("#import \"Petrichor/Hook/Lit.glsllib\"", "#define PETRICHOR_LIT\n"),
    /** It darkens the colour, and whitens it for snow. */
    UNSHADED("#define PETRICHOR_UNSHADED\n#import \"Petrichor/Hook/Lit.glsllib\"", "#define PETRICHOR_LIT\n"),
    /** The shader imports the weather itself. */
    CUSTOM("", ""),
    /** It does not. */
    NONE("", "");

    final String fragmentHook;
    final String vertexDefines;

    ShaderKind(String fragmentHook, String vertexDefines) {
        this.fragmentHook = fragmentHook;
        this.vertexDefines = vertexDefines;
    }

    /** Returns whether the weather lights its own coat, and so needs the draw's lights. */
    boolean needsLights() {
        return this == PHONG || this == CUSTOM;
    }
}
