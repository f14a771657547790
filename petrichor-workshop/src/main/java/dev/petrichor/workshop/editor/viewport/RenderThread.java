package dev.petrichor.workshop.editor.viewport;

import com.jme3.collision.CollisionResult;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.ui.Bitmap;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.view.PreviewRenderer;
import dev.petrichor.workshop.view.ViewSetup;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine, on a thread of its own, so that no frame, bake or shader holds up the panels. It draws only when something
 * has changed. Where a frame is slow it draws small drafts while things keep changing, and the full picture once they rest.
 */
public final class RenderThread implements AutoCloseable {
    private static final long REST_MILLIS = 350;
    /** Drafts are made small enough to take about this long. */
    private static final double DRAFT_SECONDS = 0.08;

    private static final int SMALLEST_DRAFT = 3;
    private static final double LONGEST_STEP = 0.25;

    /** A finished picture, which is complete if it is of full size and its shelter had caught up. */
    record Picture(FrameRequest request, int width, int height, boolean complete) {}

    private final PreviewRenderer preview;
    private final Notices notices;
    private final Runnable wake;
    private final Thread thread = new Thread(this::run, "petrichor-scene");

    // Shared, under this object's lock.
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private @Nullable FrameRequest wanted;
    private boolean stale;
    private boolean closing;
    private @Nullable Picture picture;
    private boolean uploaded;
    private ByteBuffer shown = ByteBuffer.allocateDirect(0);
    private boolean working;
    private volatile @Nullable Inspection inspection;

    // The render thread's own.
    private ByteBuffer drawn = ByteBuffer.allocateDirect(0);
    private @Nullable FrameRequest current;
    private @Nullable WeatherState weather;
    private @Nullable CollisionResult picked;
    private boolean unfinished;
    private double fullSeconds;

    /** Starts the thread. It is given a way to make the window draw. */
    public RenderThread(PreviewRenderer preview, Notices notices, Runnable wake) {
        this.preview = preview;
        this.notices = notices;
        this.wake = wake;
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void show(FrameRequest request) {
        if (!request.equals(wanted)) {
            wanted = request;
            stale = true;
            notifyAll();
        }
    }

    /** Has the render thread change the level, in order and before its next picture. */
    public synchronized void change(Runnable edit) {
        notices.resolve(Notices.Topic.EDITING);
        tasks.add(edit);
        stale = true;
        notifyAll();
    }

    /** Queues a question for the render thread. The supplier that comes back waits for the answer, so leave it to a background task. */
    public synchronized <T> Supplier<T> ask(Supplier<T> question) {
        FutureTask<T> task = new FutureTask<>(question::get);
        tasks.add(task);
        notifyAll();
        return () -> {
            try {
                return task.get();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException e) {
                throw new Failure(Notices.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
            }
        };
    }

    /** Has the shadows drawn again. Call it from within a {@link #change}. */
    void reshadow() {
        preview.reshadow();
    }

    /** Inspects the first surface along a ray from now on, or nothing if there is none. */
    public synchronized void inspect(Ray ray) {
        tasks.add(() -> pick(ray));
        notifyAll();
    }

    public @Nullable Inspection inspection() {
        return inspection;
    }

    /** Brings a bitmap up to date, and says what it shows. */
    synchronized @Nullable Picture upload(Bitmap bitmap) {
        if (picture != null && !uploaded) {
            bitmap.show(shown.clear(), picture.width(), picture.height());
            uploaded = true;
        }
        return picture;
    }

    /** Returns whether the uploaded picture is complete, and shows all that has been asked for. */
    synchronized boolean isAtRest() {
        return !stale && !working && tasks.isEmpty() && uploaded && picture != null && picture.complete();
    }

    private void run() {
        preview.enter();
        try {
            while (awaitWork()) {
                step();
                wake.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            preview.leave();
        }
    }

    private synchronized boolean awaitWork() throws InterruptedException {
        working = false;
        long until = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(REST_MILLIS);
        while (!closing && !stale && tasks.isEmpty()) {
            long left = TimeUnit.NANOSECONDS.toMillis(until - System.nanoTime());
            if (unfinished && left <= 0) {
                break;
            }
            wait(unfinished ? left : 0);
        }
        working = true;
        return !closing;
    }

    private void step() {
        FrameRequest request;
        boolean changed;
        List<Runnable> due;
        synchronized (this) {
            request = wanted;
            changed = stale;
            stale = false;
            due = List.copyOf(tasks);
            tasks.clear();
        }
        due.forEach(work -> guarded(Notices.Topic.EDITING, work));
        if (request != null && (changed || (unfinished && due.isEmpty()))) {
            unfinished = false;
            guarded(Notices.Topic.LEVEL, () -> draw(request, !changed));
        }
        guarded(
                Notices.Topic.LEVEL,
                () -> inspection = picked == null || current == null || weather == null || !weather.isInitialized()
                        ? null
                        : Inspection.of(current.level(), picked, weather));
    }

    private void guarded(Notices.Topic topic, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | VirtualMachineError e) {
            notices.fail(topic, e);
        }
    }

    private void draw(FrameRequest request, boolean complete) {
        boolean fresh = weather == null || current == null || !request.sharesApplicationWith(current);
        float seconds = arrange(request, fresh);
        int shrink = complete ? 1 : (int) Math.max(1, Math.min(SMALLEST_DRAFT, Math.sqrt(fullSeconds / DRAFT_SECONDS)));
        int width = Math.max(1, request.width() / shrink);
        int height = Math.max(1, request.height() / shrink);
        if (drawn.capacity() < 4 * width * height) {
            drawn = ByteBuffer.allocateDirect(4 * request.width() * request.height());
        }
        long began = System.nanoTime();
        preview.draw(request.viewpoint(), width, height, seconds, complete, drawn);
        double took = (System.nanoTime() - began) * 1e-9 * shrink * shrink;
        // One slow frame may only have compiled a shader, so the estimate rises slowly and falls at once.
        fullSeconds = Math.min(took, Math.max(DRAFT_SECONDS, 3 * fullSeconds));
        unfinished = !complete;
        synchronized (this) {
            ByteBuffer spare = shown;
            shown = drawn;
            drawn = spare;
            picture = new Picture(request, width, height, complete);
            uploaded = false;
        }
    }

    /** Makes the weather that of a request, all but for the last seconds, which it returns for the frame to play. */
    private float arrange(FrameRequest request, boolean fresh) {
        FrameRequest before = fresh ? null : current;
        if (fresh) {
            if (current == null || !current.level().equals(request.level())) {
                picked = null;
            }
            weather = null;
            ViewSetup setup = new ViewSetup(
                    request.level().assets,
                    request.level().level(),
                    request.conditions().seed(),
                    WeatherSettings.defaults(),
                    request.quality());
            weather = preview.open(
                    setup, request.conditions().x(), request.conditions().z());
        }
        current = request;
        WeatherState state = Objects.requireNonNull(weather);
        if (before == null || !before.conditions().equals(request.conditions())) {
            state.director()
                    .adopt(
                            request.conditions().over(request.level().ground).field(),
                            state.world().clock().time());
        }
        if (request.conditions().setsHour(request.clock())) {
            state.sky().followClock();
        } else {
            state.sky().setTimeOfDay(request.hour());
        }
        if (before == null || !before.sheet().equals(request.sheet())) {
            ViewSetup.applySurfaces(request.sheet(), state.surfaces());
        }
        for (SurfaceEffect effect : SurfaceEffect.values()) {
            state.surfaces().setEnabled(effect, request.effects().contains(effect));
        }
        // However fast the clock plays, drops fall at their own speed.
        double passed = before == null || !request.playing() ? 0 : request.clock() - before.clock();
        double seconds = Math.max(0, Math.min(passed, passed > LONGEST_STEP ? 1 / 30.0 : LONGEST_STEP));
        state.world().clock().set(request.clock() - seconds);
        return (float) seconds;
    }

    private void pick(Ray ray) {
        picked = null;
        if (current == null) {
            return;
        }
        CollisionResults hits = new CollisionResults();
        current.level().scene.collideWith(ray, hits);
        for (CollisionResult hit : hits) {
            if (hit.getGeometry() != null && hit.getGeometry().getCullHint() != Spatial.CullHint.Always) {
                Vector3f normal = hit.getContactNormal();
                hit.setContactNormal(normal.dot(ray.direction) > 0 ? normal.negate() : normal);
                picked = hit;
                return;
            }
        }
    }

    /** Waits for the frame under way, and ends the thread. */
    @Override
    public void close() {
        synchronized (this) {
            closing = true;
            notifyAll();
        }
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
