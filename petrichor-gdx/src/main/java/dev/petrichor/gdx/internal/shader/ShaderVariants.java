package dev.petrichor.gdx.internal.shader;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.graphics.g3d.shaders.DepthShader;
import com.badlogic.gdx.graphics.g3d.utils.BaseShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.ObjectSet;
import dev.petrichor.gdx.internal.device.GdxProgram;
import dev.petrichor.gdx.internal.scene.Choices;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The wet and the swaying variants of one of the game's shaders. The game's provider makes each as it made that one, and
 * never learns of it; only its program is exchanged, before it is initialized.
 */
public final class ShaderVariants {
    private static final int MOST_MATERIALS = 4096;

    /** A shader of the game's own class, with the weather's program. */
    public record Variant(Shader shader, GdxProgram program) {}

    public final boolean isDepth;
    /** The ids of the materials that it has drawn, for the report. */
    public final ObjectSet<String> materials = new ObjectSet<>();
    /** Null for a shader that shows no sources. */
    public final @Nullable HookedSource source;
    /** Whether it has drawn wet. Drivers put off most of their compiling until then. */
    public boolean warm;
    /** Whether the weather compiled its program for the game, so that it needs no variant. */
    public boolean hasOwnProgram;
    /** Why it stays dry, or nothing. */
    public String reason;

    private final ShaderProvider provider;
    private final Shader dry;
    private final @Nullable Variant[] variants = new Variant[12];
    private String defines = "";
    private boolean sways;

    public ShaderVariants(ShaderProvider provider, Shader dry) {
        this.provider = provider;
        this.dry = dry;
        isDepth = dry instanceof DepthShader;
        if (dry instanceof DefaultShader stock
                && stock.program != null
                && provider instanceof BaseShaderProvider
                && !stock.program.getFragmentShaderSource().contains(CustomPrograms.ACTIVE)) {
            source = new HookedSource(stock.program.getVertexShaderSource(), stock.program.getFragmentShaderSource());
            reason = source.reason;
            sways = source.canSway();
        } else {
            source = null;
            reason = "its shader, a " + dry.getClass().getName()
                    + ", is no DefaultShader from a BaseShaderProvider; make its program with Surfaces.createProgram";
        }
    }

    public void note(@Nullable String material) {
        if (materials.size < MOST_MATERIALS) {
            materials.add(material == null ? "" : material);
        }
    }

    public boolean canWet() {
        return !isDepth && reason.isEmpty();
    }

    public boolean canSway() {
        return sways;
    }

    /**
     * Returns a variant that can draw a renderable, or null if there can be none.
     *
     * @param wanted the definitions of the weather's quality and view
     */
    public @Nullable Variant get(Renderable renderable, HookedSource.Output output, int sway, String wanted) {
        int index = 3 * sway + (output == HookedSource.Output.DRY ? 0 : output == HookedSource.Output.WET ? 1 : 2);
        if (variants[index] != null && defines.equals(wanted)) {
            return variants[index];
        }
        // Disposing of any program takes the batch's own out of use.
        IntBuffer inUse = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_CURRENT_PROGRAM, inUse);
        if (!defines.equals(wanted)) {
            dispose();
            defines = wanted;
        }
        try {
            variants[index] = create(renderable, output, sway);
        } catch (IllegalArgumentException | ReflectiveOperationException e) {
            String cause = "the weather cannot be put into its shader: "
                    + (e.getCause() != null ? e.getCause() : e.getMessage());
            Gdx.app.error("Petrichor", "\"" + renderable.material.id + "\" is drawn as it was; " + cause);
            sways &= sway == Choices.STILL;
            reason = sway == Choices.STILL ? cause : reason;
        }
        Gdx.gl.glUseProgram(Gdx.gl.glIsProgram(inUse.get(0)) ? inUse.get(0) : 0);
        return variants[index];
    }

    private Variant create(Renderable renderable, HookedSource.Output output, int sway)
            throws ReflectiveOperationException {
        String moving =
                switch (sway) {
                    case Choices.STILL -> "";
                    case Choices.RISING -> "#define PETRICHOR_RISE\n";
                    default -> "#define PETRICHOR_SWAY\n#define PETRICHOR_SWAYS_TREE " + (sway == Choices.TREE) + "\n";
                };
        Shader made = createShader(renderable);
        if (made.equals(dry) || made.getClass() != dry.getClass() || !hasSameSources((DefaultShader) made)) {
            if (!made.equals(dry)) {
                made.dispose();
            }
            throw new IllegalArgumentException("the batch's provider did not make it; use Surfaces.createProgram");
        }
        DefaultShader shader = (DefaultShader) made;
        shader.program.dispose();
        shader.program = Objects.requireNonNull(source).compile(output, defines + moving);
        shader.init();
        return new Variant(shader, new GdxProgram(shader.program));
    }

    /** Only the definitions in front may differ, as they do between the renderables that one depth shader draws. */
    private boolean hasSameSources(DefaultShader made) {
        ShaderProgram own = ((DefaultShader) dry).program;
        return isDepth || made.program.getFragmentShaderSource().equals(own.getFragmentShaderSource());
    }

    /** The method is protected. It is found by its types, since a release build for Android renames it. */
    private Shader createShader(Renderable renderable) throws ReflectiveOperationException {
        for (Method method : BaseShaderProvider.class.getDeclaredMethods()) {
            if (method.getReturnType() == Shader.class && Modifier.isAbstract(method.getModifiers())) {
                method.setAccessible(true);
                return (Shader) method.invoke(provider, renderable);
            }
        }
        throw new NoSuchMethodException("BaseShaderProvider.createShader");
    }

    public void dispose() {
        for (Variant variant : variants) {
            if (variant != null) {
                variant.shader.dispose();
            }
        }
        Arrays.fill(variants, null);
    }
}
