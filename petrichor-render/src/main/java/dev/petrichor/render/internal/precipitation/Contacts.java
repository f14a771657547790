package dev.petrichor.render.internal.precipitation;

import dev.petrichor.render.internal.snow.Tracks;
import java.util.Arrays;

/**
 * Tells wheels from steps among the places at which a game disturbs water. The calls carry no identity, so one continues
 * a contact of the frame before if it lies where that was heading. Places are in metres in the world.
 */
final class Contacts {
    private static final int MOST = 128;
    // A game may call from a fixed tick that is slower than its frames.
    private static final double LONGEST_GAP_SECONDS = 0.12;
    // How far a call may miss the predicted place: this many metres, and this share of the predicted way.
    private static final double SLACK_METRES = 0.25;
    private static final double SLACK_SHARE = 0.4;
    // In m/s. What is faster is a teleport.
    private static final double FASTEST = 200;

    /** One call. */
    static final class Contact {
        double x;
        double y;
        double z;
        float radius;
        float strength;
        /** In m/s. It is only a guess until the contact {@link #continues}. */
        double velocityX;

        double velocityY;
        double velocityZ;
        /** False for a step, and for the first calls along a path. */
        boolean continues;
        /** The seconds until it next throws spray, which are handed on along a path. */
        double wait;

        private boolean claimed;
        private double fromX;
        private double fromZ;

        double speed() {
            return length(velocityX, velocityY, velocityZ);
        }

        /** A wheel leaves its way since the last call, and a step its own place. The weak first calls of a path leave none. */
        void pressInto(Tracks tracks) {
            if (continues ? fromX != x || fromZ != z : strength > 0.2f) {
                tracks.pressTold(continues ? fromX : x, y, continues ? fromZ : z, x, z, radius);
            }
        }

        private void follow(Contact before, double seconds) {
            fromX = before.x;
            fromZ = before.z;
            before.claimed = true;
            velocityX = (x - before.x) / seconds;
            velocityY = (y - before.y) / seconds;
            velocityZ = (z - before.z) / seconds;
            wait = continues ? before.wait - seconds : 0;
        }

        private void stop() {
            velocityX = 0;
            velocityY = 0;
            velocityZ = 0;
            wait = 0;
        }
    }

    private Contact[] calls = make();
    private Contact[] known = make();
    private int callCount;
    private int knownCount;
    private double seconds;

    private static Contact[] make() {
        Contact[] all = new Contact[MOST];
        Arrays.setAll(all, i -> new Contact());
        return all;
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** More than a frame has room for are left out. */
    void add(double x, double y, double z, float radius, float strength) {
        if (callCount < MOST) {
            Contact call = calls[callCount++];
            call.x = x;
            call.y = y;
            call.z = z;
            call.radius = radius;
            call.strength = strength;
        }
    }

    /** Ends a frame of some seconds, and returns the number of its contacts. A frame of no time has none. */
    int endFrame(double frameSeconds) {
        int count = frameSeconds > 0 ? callCount : 0;
        callCount = 0;
        seconds += frameSeconds;
        if (count == 0) {
            knownCount = seconds > LONGEST_GAP_SECONDS ? 0 : knownCount;
            return 0;
        }
        for (int i = 0; i < count; i++) {
            continueNearest(calls[i]);
        }
        guessByOrder(count);
        Contact[] spare = known;
        known = calls;
        calls = spare;
        knownCount = count;
        seconds = 0;
        return count;
    }

    private void continueNearest(Contact call) {
        Contact nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < knownCount; i++) {
            Contact before = known[i];
            double miss = length(
                    before.x + before.velocityX * seconds - call.x,
                    before.y + before.velocityY * seconds - call.y,
                    before.z + before.velocityZ * seconds - call.z);
            if (!before.claimed && miss < least && miss < SLACK_METRES + SLACK_SHARE * before.speed() * seconds) {
                nearest = before;
                least = miss;
            }
        }
        call.claimed = false;
        call.continues = nearest != null;
        if (nearest != null) {
            call.follow(nearest, seconds);
        }
    }

    /** Games call in the same order in each frame. Distance would not do: a rear wheel lands where the front one was. */
    private void guessByOrder(int count) {
        int next = 0;
        for (int i = 0; i < count; i++) {
            Contact call = calls[i];
            if (call.continues) {
                continue;
            }
            while (next < knownCount && known[next].claimed) {
                next++;
            }
            if (next < knownCount) {
                call.follow(known[next], seconds);
            }
            if (next == knownCount || call.speed() > FASTEST) {
                call.stop();
            }
        }
    }

    /** Returns a contact of the frame that has just ended. */
    Contact get(int index) {
        return known[index];
    }

    void clear() {
        callCount = 0;
        knownCount = 0;
    }
}
