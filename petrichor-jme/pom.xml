<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.petrichor</groupId>
    <artifactId>petrichor-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>petrichor-jme</artifactId>
  <name>Petrichor for jMonkeyEngine</name>
  <description>Rain, snow, wind, sky and wet materials for a jMonkeyEngine game, from one app state.</description>

  <properties>
    <maven.deploy.skip>false</maven.deploy.skip>
    <!-- The tests draw few and tiny frames, so optimizing costs more than it saves, in Java and in Mesa (below). -->
    <test.options>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.petrichor</groupId>
      <artifactId>petrichor-render</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
      <!-- The game chooses its engine. Otherwise Gradle would lift an older one's core to this version. -->
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-effects</artifactId>
      <version>${jme.version}</version>
      <!-- Only to recognize its filters in a game that has them. -->
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.petrichor</groupId>
      <artifactId>petrichor-lwjgl</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>${jme.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-terrain</artifactId>
      <!-- The newest that is published; it runs on either engine. -->
      <version>3.8.1-stable</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- A scene in plain OpenGL, from its source: a test-jar would be missing from any build that skips the tests. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${project.basedir}/../petrichor-lwjgl/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>dev/petrichor/jme/**</include>
                <include>dev/petrichor/lwjgl/PlainGame.java</include>
                <include>dev/petrichor/lwjgl/GlObjects.java</include>
                <include>dev/petrichor/lwjgl/driver/**</include>
              </testIncludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <GALLIVM_PERF>nopt</GALLIVM_PERF>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.petrichor.jme</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs what was compiled for jme.version on another engine, as a game does. Its backend stays. -->
    <profile>
      <id>another-engine</id>
      <activation>
        <property>
          <name>jme.runtime</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <classpathDependencyExcludes>
                <exclude>org.jmonkeyengine:jme3-core</exclude>
                <exclude>org.jmonkeyengine:jme3-desktop</exclude>
                <exclude>org.jmonkeyengine:jme3-effects</exclude>
                <exclude>org.jmonkeyengine:jme3-terrain</exclude>
              </classpathDependencyExcludes>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.jmonkeyengine</groupId>
                  <artifactId>jme3-desktop</artifactId>
                  <version>${jme.runtime}</version>
                </dependency>
                <dependency>
                  <groupId>org.jmonkeyengine</groupId>
                  <artifactId>jme3-effects</artifactId>
                  <version>${jme.runtime}</version>
                </dependency>
                <dependency>
                  <groupId>org.jmonkeyengine</groupId>
                  <artifactId>jme3-terrain</artifactId>
                  <version>${jme.runtime}</version>
                </dependency>
              </additionalClasspathDependencies>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>artifacts</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
