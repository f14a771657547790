package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IdentityMap;
import dev.petrichor.gdx.internal.device.GdxProgram;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.scene.Ground;
import dev.petrichor.gdx.internal.scene.Materials;
import dev.petrichor.gdx.internal.scene.Part;
import dev.petrichor.gdx.internal.scene.Source;
import dev.petrichor.gdx.internal.shader.CustomPrograms;
import dev.petrichor.gdx.internal.shader.HookedSource;
import dev.petrichor.gdx.internal.shader.HookedSource.Output;
import dev.petrichor.gdx.internal.shader.ShaderVariants;
import dev.petrichor.gdx.internal.snow.SceneDrifts;
import dev.petrichor.render.internal.frame.Occluders;
import dev.petrichor.render.internal.view.DebugView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one batch's sorted renderables, each with the game's shader or with a wet or swaying variant of that. */
@SuppressWarnings("ReferenceEquality") // A shader's equals is the game's own.
public final class BatchDraws {
    private static final float[] ON = {1, 0, 0, 0};
    private static final float[] OFF = new float[4];
    private static final Renderable NOTHING = new Renderable();

    /** One for each of the game's shaders that it has met. */
    public final List<ShaderVariants> shaders = new ArrayList<>();

    private final View view;
    private final ShaderProvider provider;
    private final RenderContext context;
    private final DrawBinder binder;
    private final GlassDraws glass;
    private final DepthPass depthPass;
    private final IdentityMap<Shader, ShaderVariants> ofShader = new IdentityMap<>();
    private final IdentityMap<Renderable, Part> parts = new IdentityMap<>();
    private final Renderable drift = new Renderable();
    private final Vector3 centre = new Vector3();
    private @Nullable Shader current;
    private @Nullable GdxProgram custom;

    public BatchDraws(View view, ShaderProvider provider, RenderContext context) {
        this.view = view;
        this.provider = provider;
        this.context = context;
        binder = new DrawBinder(view);
        glass = new GlassDraws(context);
        depthPass = new DepthPass(view.renderer.frame.drawCamera.viewport);
        view.batches.add(this);
    }

    /** Notes who gave the renderables from an index on. While all is dry and still, nothing needs to know. */
    public void note(RenderableProvider from, Array<Renderable> renderables, int first) {
        if (view.renderer.surfaces.isWet() || view.shared.choices().hasPlants) {
            Source source = view.shared.scene().sourceOf(from);
            source.noteDrawn(renderables, first, view.pass);
            for (int i = first; i < renderables.size; i++) {
                parts.put(renderables.get(i), source.parts.get(i - first));
            }
        }
    }

    public void draw(Camera camera, Array<Renderable> renderables) {
        boolean ours = renderables.size > 0 && view.isOurs(camera) && !variantsOf(renderables.get(0).shader).isDepth;
        boolean own = ours && view.beginPass(camera);
        boolean wet = ours && view.renderer.isReady();
        boolean beforeGlass = own;
        boolean hasSolid = false;
        binder.beginPass();
        try {
            if (wet && view.renderer.surfaces.isWet()) {
                drawDepth(camera, renderables);
            }
            for (int i = 0; i < renderables.size; i++) {
                Renderable renderable = renderables.get(i);
                boolean blended = renderable.material != null && Materials.isBlended(renderable.material);
                if (own && !blended && !hasSolid) {
                    hasSolid = true;
                    view.noteSolidPass();
                }
                if (beforeGlass && blended) {
                    beforeGlass = drawWeatherBefore(camera, renderables, i);
                }
                if (!isHiddenGround(camera, renderable)) {
                    draw(camera, renderable, wet);
                }
            }
        } finally {
            endShader();
            if (parts.size > 0) {
                parts.clear();
            }
            view.pass++;
        }
    }

    private void drawDepth(Camera camera, Array<Renderable> renderables) {
        if (!view.shared.choices().depthPass || !DepthPass.suits(renderables)) {
            return;
        }
        depthPass.begin();
        try {
            for (int i = 0, drawn = 0; i < renderables.size && drawn < Occluders.MOST_DRAWS; i++) {
                Renderable renderable = renderables.get(i);
                Part part = partOf(renderable);
                if (part != null
                        && depthPass.takes(part, camera)
                        && view.shared.choices().swayOf(part) == Choices.STILL
                        && !isHiddenGround(camera, renderable)) {
                    ShaderVariants.Variant variant = depthVariantOf(renderable);
                    if (variant != null) {
                        begin(variant.shader(), camera);
                        variant.shader().render(renderable);
                        drawn++;
                    }
                }
            }
        } finally {
            endShader();
            depthPass.end();
        }
    }

    private ShaderVariants.@Nullable Variant depthVariantOf(Renderable renderable) {
        ShaderVariants variants = variantsOf(renderable.shader);
        return variants.canWet() ? variants.get(renderable, Output.DEPTH, Choices.STILL, view.defines()) : null;
    }

    private @Nullable Part partOf(Renderable renderable) {
        Part part = parts.size == 0 ? null : parts.get(renderable);
        if (part != null) {
            // The game may have drawn its provider somewhere else since.
            part.world.set(renderable.worldTransform);
        }
        return part;
    }

    /** A game culls its own models, but cannot reach a terrain's chunks. */
    private boolean isHiddenGround(Camera camera, Renderable renderable) {
        return renderable.userData instanceof Ground && isOutOfView(camera, renderable);
    }

    private boolean isOutOfView(Camera camera, Renderable renderable) {
        Matrix4 world = renderable.worldTransform;
        float scale = Math.max(world.getScaleX(), Math.max(world.getScaleY(), world.getScaleZ()));
        centre.set(renderable.meshPart.center).mul(world);
        return !camera.frustum.sphereInFrustum(centre, scale * renderable.meshPart.radius);
    }

    /** Returns whether the drops are still to come, as they are after a cutout, which hides them as a solid does. */
    private boolean drawWeatherBefore(Camera camera, Array<Renderable> renderables, int index) {
        boolean cutout = Materials.leastDrawn(renderables.get(index).material) > 0
                && !Materials.isSeenThrough(renderables.get(index).material);
        if (!cutout || view.lacksSky()) {
            endShader();
            view.drawSky();
        }
        if (!cutout) {
            view.drawBehind(glass.of(camera, renderables, index));
            glass.clear();
        }
        return cutout;
    }

    private void draw(Camera camera, Renderable renderable, boolean mayBeWet) {
        ShaderVariants variants = variantsOf(renderable.shader);
        Part part = partOf(renderable);
        variants.note(renderable.material == null ? null : renderable.material.id);
        boolean wet = mayBeWet && isWetOrWarmsUp(variants) && binder.wets(renderable, part);
        if (wet) {
            warmUpDepth(renderable, variants);
        }
        int sway = swayOf(part, variants, wet);
        ShaderVariants.Variant variant = wet || sway != Choices.STILL
                ? variants.get(renderable, wet ? Output.WET : Output.DRY, sway, view.defines())
                : null;
        if (variant == null) {
            drawAsItWas(camera, renderable, variants, part, mayBeWet);
            return;
        }
        GdxProgram program = variant.program();
        if (begin(variant.shader(), camera)) {
            prepare(program, camera, wet);
        }
        program.setMatrix("g_PetrichorWorld", renderable.worldTransform.val);
        if (wet) {
            variants.warm = true;
            binder.bind(program, renderable, part, sway, variants.source != null && variants.source.needsLights());
        }
        if (part != null && sway != Choices.STILL && sway != Choices.RISING) {
            view.plants.bind(part, program);
        }
        variant.shader().render(renderable);
        if (wet) {
            drawDrifts(camera, renderable, part, variant.shader(), program);
        }
    }

    /** A wet terrain always takes the shader that can rise, so that deepening snow compiles nothing. */
    private int swayOf(@Nullable Part part, ShaderVariants variants, boolean wet) {
        if (part == null || !variants.canSway()) {
            return Choices.STILL;
        }
        return wet && part.ground != null ? Choices.RISING : view.plants.kindOf(part);
    }

    /** The snow on a part follows its draw, and so has its shader, material and lights, and is hidden or culled with it. */
    private void drawDrifts(Camera camera, Renderable source, @Nullable Part part, Shader shader, GdxProgram program) {
        List<SceneDrifts.Drift> drifts = part == null ? Collections.emptyList() : view.drifts.on(part);
        if (drifts.isEmpty()) {
            return;
        }
        binder.bindDrift(program);
        drift.set(source);
        for (int i = 0; i < drifts.size(); i++) {
            drift.meshPart.set(drifts.get(i).meshPart());
            if (!isOutOfView(camera, drift)) {
                shader.render(drift);
            }
        }
        drift.set(NOTHING);
    }

    /** So that this too is compiled before the first rain. */
    private void warmUpDepth(Renderable renderable, ShaderVariants variants) {
        if (!variants.warm && !Materials.isBlended(renderable.material)) {
            depthVariantOf(renderable);
        }
    }

    /** Each shader draws wet once while all is dry, so that the first rain does not hitch. */
    private boolean isWetOrWarmsUp(ShaderVariants variants) {
        return variants.canWet()
                && (view.renderer.surfaces.isWet() || (!variants.warm && view.renderer.view() == DebugView.BEAUTY));
    }

    /** A batch sorts by distance, and so comes back to a program many times in a pass. */
    private void prepare(GdxProgram program, Camera camera, boolean wet) {
        program.use(context.textureBinder, view.device.context());
        binder.changeProgram();
        if (program.pass != view.pass) {
            program.pass = view.pass;
            program.setMatrix("g_PetrichorToClip", camera.combined.val);
            if (wet) {
                view.renderer.sendFrame(program);
                program.setVectors(CustomPrograms.ACTIVE, ON);
            }
        }
    }

    /** Its program may still be one that the weather compiled for the game. */
    private void drawAsItWas(
            Camera camera, Renderable renderable, ShaderVariants variants, @Nullable Part part, boolean mayBeWet) {
        if (begin(renderable.shader, camera) && !variants.canWet()) {
            custom = view.customs.inUse(view.device);
            variants.hasOwnProgram = custom != null;
            if (custom != null) {
                prepare(custom, camera, true);
            }
        }
        GdxProgram program = custom;
        if (program != null && mayBeWet && view.renderer.surfaces.isWet() && binder.wets(renderable, part)) {
            program.setVectors(CustomPrograms.ACTIVE, ON);
            program.setMatrix("g_PetrichorWorld", renderable.worldTransform.val);
            binder.bind(program, renderable, part, Choices.STILL, true);
            renderable.shader.render(renderable);
            drawDrifts(camera, renderable, part, renderable.shader, program);
            return;
        }
        if (program != null) {
            program.setVectors(CustomPrograms.ACTIVE, OFF);
        }
        renderable.shader.render(renderable);
    }

    private ShaderVariants variantsOf(Shader shader) {
        ShaderVariants variants = ofShader.get(shader);
        if (variants == null) {
            variants = new ShaderVariants(provider, shader);
            ofShader.put(shader, variants);
            shaders.add(variants);
            view.lights.physical |= variants.source != null && variants.source.kind == HookedSource.Kind.PBR;
        }
        return variants;
    }

    /** Returns whether it was not in use yet. */
    private boolean begin(Shader shader, Camera camera) {
        if (current == shader) {
            return false;
        }
        endShader();
        current = shader;
        shader.begin(camera, context);
        return true;
    }

    private void endShader() {
        if (custom != null) {
            custom.setVectors(CustomPrograms.ACTIVE, OFF);
            custom = null;
        }
        Shader ending = current;
        current = null;
        if (ending != null) {
            ending.end();
        }
    }

    void freeShaders() {
        shaders.forEach(ShaderVariants::dispose);
        shaders.clear();
        ofShader.clear();
    }

    public void dispose() {
        freeShaders();
        view.batches.remove(this);
    }
}
