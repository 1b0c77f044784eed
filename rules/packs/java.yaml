# yaml-language-server: $schema=../schemas/pack.schema.json
description: Build tools of Java, Kotlin, Scala and Clojure

programs:
  mvn|mvnw|mvnd|gradle|gradlew|sbt|mill|ant|lein:
    single_dash: true
    values: >-
      -pl --projects -f --file -s --settings -x --exclude-task --tests -p --project-dir -T -rf --console --configuration --args --dependency
      -b --builder -P --activate-profiles --resume-from -gs --global-settings --toolchains --log-file --threads -g --gradle-user-home -I
      --init-script --max-workers --warning-mode --include-build
    help: [-h, -v|-version $#=0]
    dry_run: [-m|--dry-run $program=gradle*, $args=-DdryRun|-DdryRun=true $@=release:prepare|release:perform]
    rules:
      - {id: jvm-database-wipe, command: '** /(?i)(flyway:?clean|liquibase:?dropAll)$/', effect: db.wipe,
         match: mvn flyway:clean, no_match: mvn clean}
      - {id: jvm-migrate, command: '** /(?i)(flyway:?(migrate|repair|undo|baseline)|liquibase:?(update|rollback))$/', effect: db.migrate,
         match: gradle flywayMigrate, no_match: gradle flywayInfo}
      - {id: jvm-publish, effect: package.publish, match: [mvn clean deploy, gradlew :lib:publish], no_match: gradle publishToMavenLocal,
         command: '** /(?:^|[:.+])(deploy(-file)?|pub|publ|publis?|ci-release|sonatype\w*Release|dockerPush\w*|docker:push|publish(?!\w*(Local|M2))\w*|release|release:(perform|prepare)|uploadArchives|jib|jib:build|closeAndRelease\w*|appDistributionUpload\w*)$/'}
      - {id: jvm-deploy, command: '** /(?i)deploy[^:]{0,99}$/', effect: deploy.run, match: gradle appengineDeploy, no_match: gradle build}
      - {id: jvm-push, command: '** scm:checkin|scm:tag|scm:branch|release:branch', effect: git.push, match: mvn scm:checkin, no_match: mvn scm:status}
      - {id: jvm-test, when: '$@=/(?i)(?:test|verify|check)/', effect: test.run, targets: {resource: --tests},
         match: mvn -q test, no_match: mvn compile}
      - {id: jvm-build, effect: task.run, match: [mvn clean install, gradlew assemble], no_match: gradle test}

  java|javac|javap|javadoc|jar|jdeps|jlink|jpackage|kotlin|kotlinc|ktlint|detekt|scala|scalac|scala-cli|scalafmt|groovy|clojure|clj|clj-kondo|checkstyle|pmd|google-java-format:
    single_dash: true
    help: -version
    rules: [{id: jvm-tool, effect: task.run, passes: $2.., match: java -jar app.jar, no_match: java -version}]

  jps|jstack|jstat|jinfo:
    rules: [{id: jvm-look, effect: info.read, match: jps -l, no_match: java A}]
